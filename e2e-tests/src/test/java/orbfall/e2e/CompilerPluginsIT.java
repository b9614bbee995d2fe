package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.vm.TeaVMOptimizationLevel;

/** The plugins in build-tools each change what TeaVM writes, and leave what a program does as it was. */
@Tag("untimed")
class CompilerPluginsIT {
    private static final Path PROJECT = Path.of("..");

    private static Path module;
    private static String disassembly;

    @BeforeAll
    static void compile() throws Exception {
        Path folder = Path.of("target/plugin-sample").toAbsolutePath();
        TeaVMTool teavm = new TeaVMTool();
        teavm.setMainClass(PluginSample.class.getName());
        teavm.setClassPath(Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(File::new)
                .toList());
        teavm.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        teavm.setObfuscated(false);
        teavm.setTargetDirectory(folder.toFile());
        teavm.setTargetFileName("sample.wasm");
        teavm.generate();
        assertThat(teavm.getProblemProvider().getSevereProblems()).isEmpty();
        module = folder.resolve("sample.wasm");
        disassembly = Commands.run(PROJECT, "node", "node_modules/binaryen/bin/wasm-dis", "-all", module.toString());
    }

    private static List<String> outputInBrowser(byte[] wasm) throws IOException {
        Browsers.write(
                "sample/runtime.js", Files.readString(PROJECT.resolve("web-frontend/target/wasm/wasm-runtime.js")));
        Browsers.write("sample/index.html", "<!doctype html><link rel='icon' href='data:,'>");
        try (GamePage tab = new GamePage().serve("sample.wasm", 200, wasm)) {
            tab.page.navigate(Browsers.SITE.address() + "sample/");
            return ((String) tab.eval("""
                    async () => {
                      const lines = [];
                      console.log = line => lines.push(line);
                      const { load } = await import('./runtime.js');
                      const sample = await load(await (await fetch('sample.wasm')).arrayBuffer());
                      sample.exports.main([]);
                      return lines.join('\\n');
                    }""")).lines().toList();
        }
    }

    @Test
    void theSampleDoesWhatItDoesOnTheJvmBeforeAndAfterBinaryen() throws Exception {
        List<String> expected = new ArrayList<>(PluginSample.results());
        expected.add("a record's equals, hashCode or toString was called");
        Path optimized = module.resolveSibling("optimized.wasm");
        Commands.run(PROJECT, "node", "--input-type=module", "--eval", """
                import fs from 'node:fs';
                import { optimize } from './build-tools/src/main/js/optimize.js';
                const [, input, output] = process.argv;
                fs.writeFileSync(output, optimize(fs.readFileSync(input), `${output}.cache`));""", module.toString(), optimized.toString());

        assertThat(outputInBrowser(Files.readAllBytes(module))).isEqualTo(expected);
        assertThat(outputInBrowser(Files.readAllBytes(optimized))).isEqualTo(expected);
    }

    private static boolean has(String text) {
        return disassembly.contains(text);
    }

    @Test
    void classTablesAreConstants() {
        assertThat(has("(call $teavm@objectVirtualTable")).as("those of arrays").isTrue();
        assertThat(has("(call $teavm@fillRegularClass")).isFalse();
    }

    @Test
    void onlyAClassThatIsAskedAboutHasATypeTest() {
        assertThat(has("$Polygon@isSupertypes")).isTrue();
        assertThat(has("$Triangle@isSupertypes")).isFalse();
    }

    @Test
    void aClassIsInitialisedAtTheStartUnlessItAndAnotherNeedEachOther() {
        assertThat(has("(call $orbfall.e2e.PluginSample$Polygon::<clinit>")).isTrue();
        assertThat(has("(global.get $orbfall.e2e.PluginSample$Polygon@initializer)"))
                .isFalse();
        assertThat(has("(global.get $orbfall.e2e.PluginSample$Hen@initializer)"))
                .isTrue();
    }

    @Test
    void aSwitchOnAnEnumNeedsNoTable() {
        assertThat(has("$SwitchMap$orbfall")).isFalse();
    }

    @Test
    void squareRootIsAnInstruction() {
        assertThat(has("f64.sqrt")).isTrue();
        assertThat(has("\"teavmMath\" \"sqrt\"")).isFalse();
    }
}
