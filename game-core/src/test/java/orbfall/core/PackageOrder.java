package orbfall.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.List;

/** A module's packages, each of which may use only those before it. The empty name is the root itself. */
public record PackageOrder(String root, List<String> names) {
    public static final PackageOrder CORE = new PackageOrder(
            "orbfall.core",
            List.of(
                    "loading",
                    "math",
                    "json",
                    "input",
                    "model",
                    "lua",
                    "look",
                    "presentation",
                    "event",
                    "sound",
                    "level",
                    "check",
                    "world",
                    "physics",
                    "lifecycle",
                    "death",
                    "combat",
                    "fixture",
                    "hazard",
                    "orb",
                    "item",
                    "control",
                    "coop",
                    "script",
                    "wave",
                    "brawl",
                    "sim",
                    "run",
                    "save",
                    "bot",
                    "replay",
                    "session",
                    "race",
                    "link",
                    "viewer",
                    "files",
                    "",
                    "cli"));

    /** The full names of the packages from one to another, both included. */
    public String[] range(String first, String last) {
        return qualify(names.subList(names.indexOf(first), names.indexOf(last) + 1));
    }

    /** Fails for a package that has no place in the order, or that uses a later one. */
    public void check(JavaClasses module) {
        classes().should().resideInAnyPackage(qualify(names)).check(module);
        for (int i = 1; i < names.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(qualify(names.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(qualify(names.subList(i, names.size())))
                    .check(module);
        }
    }

    private String[] qualify(List<String> packages) {
        return packages.stream()
                .map(name -> name.isEmpty() ? root : root + "." + name)
                .toArray(String[]::new);
    }
}
