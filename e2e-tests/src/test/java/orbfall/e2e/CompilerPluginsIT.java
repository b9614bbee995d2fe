package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
    private static final List<String> PARTS = List.of("main", "rest", "extras", "games");
    private static final byte[] EMPTY_MODULE = {0, 'a', 's', 'm', 1, 0, 0, 0};
    private static final List<String> ON_THE_JVM = PluginSample.results();
    private static final String EXTRA = PluginSample.extraFor("Ada");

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

    /** What the sample prints: as it is, when asked for its extra before each later part is linked, and after. */
    private static List<String> outputInBrowser(List<byte[]> parts) throws IOException {
        Browsers.write(
                "sample/runtime.js", Files.readString(PROJECT.resolve("web-frontend/target/wasm/wasm-runtime.js")));
        Browsers.write("sample/link.js", Files.readString(PROJECT.resolve("static/element/link.js")));
        Browsers.write("sample/index.html", "<!doctype html><link rel='icon' href='data:,'>");
        try (GamePage tab = new GamePage()) {
            for (int i = 0; i < PARTS.size(); i++) {
                tab.serve(PARTS.get(i) + ".wasm", 200, parts.get(i));
            }
            tab.page.navigate(Browsers.SITE.address() + "sample/");
            return ((String) tab.eval("""
                    async () => {
                      const lines = [];
                      console.log = line => lines.push(line);
                      const bytes = async name => (await fetch(name)).arrayBuffer();
                      const { load } = await import('./runtime.js');
                      const { loadMainModule } = await import('./link.js');
                      const { exports, linkPart } = await loadMainModule(load, await bytes('main.wasm'));
                      exports.main([]);
                      for (const part of ['rest', 'extras', 'games']) {
                        try { exports.main(['Ada']); } catch (error) { lines.push(error.message); }
                        await linkPart(await bytes(`${part}.wasm`));
                      }
                      exports.main(['Ada']);
                      return lines.join('\\n');
                    }""")).lines().toList();
        }
    }

    private static List<String> expectedOutput(String tooSoon) {
        List<String> expected = new ArrayList<>(ON_THE_JVM);
        expected.add("a record's equals, hashCode or toString was called");
        expected.addAll(List.of(tooSoon, tooSoon, tooSoon, EXTRA));
        return expected;
    }

    @Test
    void theSampleDoesWhatItDoesOnTheJvmBeforeAndAfterBinaryen() throws Exception {
        Commands.run(PROJECT, "node", "--input-type=module", "--eval", """
                import fs from 'node:fs';
                import { optimize } from './build-tools/src/main/js/optimize.js';
                const [, input] = process.argv;
                for (const [part, wasm] of Object.entries(optimize(fs.readFileSync(input), `${input}.cache`))) {
                  fs.writeFileSync(`${input}.${part}`, wasm);
                }""", module.toString());
        List<byte[]> parts = new ArrayList<>();
        for (String part : PARTS) {
            parts.add(Files.readAllBytes(Path.of(module + "." + part)));
        }

        assertThat(outputInBrowser(List.of(Files.readAllBytes(module), EMPTY_MODULE, EMPTY_MODULE, EMPTY_MODULE)))
                .isEqualTo(expectedOutput(EXTRA));
        assertThat(outputInBrowser(parts))
                .isEqualTo(expectedOutput("A method that is marked @OnDemand was called before its part had come"));
        assertThat(partsWith("Dame ", parts)).containsExactly("rest");
        assertThat(partsWith("has asked for", parts)).containsExactly("extras");
        assertThat(partsWith(", please", parts)).containsExactly("games");
    }

    private static List<String> partsWith(String text, List<byte[]> parts) {
        return PARTS.stream()
                .filter(name -> new String(parts.get(PARTS.indexOf(name)), StandardCharsets.ISO_8859_1).contains(text))
                .toList();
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
