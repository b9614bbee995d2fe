package orbfall.web;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import orbfall.core.PackageOrder;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final PackageOrder ORDER = new PackageOrder(
            "orbfall.web",
            List.of(
                    "content",
                    "settings",
                    "page",
                    "storage",
                    "look",
                    "scene.land",
                    "scene.figure",
                    "scene.hazard",
                    "scene.effect",
                    "scene",
                    "audio",
                    "input",
                    "ui",
                    "screen",
                    "loop",
                    "bridge",
                    "editor",
                    "lua"));

    private static final JavaClasses WEB = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("orbfall.web");

    /** Puts each class with those that are nested in it. */
    private static final class SourceFiles implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getPackageName().startsWith("orbfall.web")
                    ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                    : SliceIdentifier.ignore();
        }

        @Override
        public String getDescription() {
            return "source files";
        }
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        ORDER.check(WEB);
    }

    @Test
    void noClassesDependOnEachOther() {
        slices().assignedFrom(new SourceFiles()).should().beFreeOfCycles().check(WEB);
    }

    @Test
    void theSceneNeedsNoBrowser() {
        noClasses()
                .that()
                .resideInAnyPackage("orbfall.web.look", "orbfall.web.scene..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.teavm..", "orbfall.web.page", "orbfall.render.gl")
                .check(WEB);
    }
}
