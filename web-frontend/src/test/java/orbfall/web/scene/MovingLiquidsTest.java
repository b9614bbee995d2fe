package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import orbfall.render.Frame;
import orbfall.web.Shipped;
import orbfall.web.look.Looks;
import org.junit.jupiter.api.Test;

class MovingLiquidsTest {
    private static int liquidMeshes(int tides) {
        String tide = "{'type': 'water', 'min': [%d, 0, 1], 'max': [%d, 1.5, 2], 'tide': {'rise': 1, 'period': 100}}";
        String hazards = IntStream.range(0, tides)
                .mapToObj(x -> tide.formatted(x, x + 1))
                .collect(Collectors.joining(", "));
        String level = "{'format': 'orbfall-level', 'version': 1, 'start': [10, 1, 0.5], 'hazards': [" + hazards
                + "], 'terrain': ['22222222222222222222', '00000000000000000000']}";
        Frame frame = new Frame();
        new Scene(Shipped.start(level.replace('\'', '"')).world(), new Looks(Shipped.FILES), new ViewOptions())
                .compose(frame, 1);
        return frame.liquids.size();
    }

    @Test
    void everyOneOfManySideBySideIsDrawn() {
        assertThat(liquidMeshes(20) - liquidMeshes(0)).isEqualTo(20);
    }
}
