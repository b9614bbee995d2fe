package orbfall.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Random;
import java.util.Set;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.GameBot;
import orbfall.core.event.Events;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("orbfall.core");

    private static final Set<String> PORTABLE_MATH = Set.of("sqrt", "floor", "ceil", "min", "max", "abs");

    private static final ArchRule ONLY_PORTABLE_ARITHMETIC = noClasses()
            .should()
            .accessTargetWhere(
                    DescribedPredicate.describe("differs between platforms", ArchitectureTest::isUnportable));

    private static final ArchRule NO_CLOCKS_OR_UNORDERED_COLLECTIONS = noClasses()
            .should()
            .dependOnClassesThat()
            .haveNameMatching("java\\.time\\..*|java\\.util\\.(Date|Random|SplittableRandom|UUID|HashMap|HashSet"
                    + "|IdentityHashMap|WeakHashMap|concurrent\\.ThreadLocalRandom)|java\\.lang\\.(Thread|StrictMath)");

    /** Breaks the rules, to show that they can fail. */
    static final class Offender {
        double wobble() {
            return Math.sin(new Random().nextDouble());
        }
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        PackageOrder.CORE.check(CORE);
    }

    /** A browser plays one bot at most, and would otherwise download the rest. */
    @Test
    void onlyTheCliUsesATeamOfBots() {
        noClasses()
                .that()
                .resideOutsideOfPackage("orbfall.core.cli")
                .and()
                .doNotBelongToAnyOf(GameBot.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(BotTeam.class, GameBot.class)
                .check(CORE);
    }

    @Test
    void arithmeticIsTheSameOnEveryPlatform() {
        ONLY_PORTABLE_ARITHMETIC.check(CORE);
    }

    @Test
    void nothingDependsOnAClockOrAHashOrder() {
        NO_CLOCKS_OR_UNORDERED_COLLECTIONS.check(CORE);
    }

    @Test
    void theDeterminismRulesCatchAnOffender() {
        JavaClasses offender = new ClassFileImporter().importClasses(Offender.class);
        assertThatThrownBy(() -> ONLY_PORTABLE_ARITHMETIC.check(offender)).hasMessageContaining("Math.sin");
        assertThatThrownBy(() -> NO_CLOCKS_OR_UNORDERED_COLLECTIONS.check(offender))
                .hasMessageContaining("Random");
    }

    @Test
    void thereAreNoMutableStatics() {
        DescribedPredicate<JavaClass> mutable = DescribedPredicate.describe(
                "a mutable type",
                type -> type.isArray() || type.getName().matches(".*\\.(Vector\\dd|Box|Rng|Json|StringBuilder)"));
        fields().that()
                .areStatic()
                .and()
                .haveNameNotMatching("\\$.*")
                .should()
                .beFinal()
                .andShould()
                .notHaveRawType(mutable)
                .check(CORE);
    }

    @Test
    void rulesNeverReadEvents() {
        noClasses()
                .that()
                .resideInAnyPackage(PackageOrder.CORE.range("world", "replay"))
                .should()
                .callMethod(Events.class, "get", int.class)
                .orShould()
                .callMethod(Events.class, "published")
                .check(CORE);
    }

    private static boolean isUnportable(JavaAccess<?> access) {
        String owner = access.getTargetOwner().getName();
        String name = access.getName();
        return switch (owner) {
            case "java.lang.Math", "org.joml.Math" -> !PORTABLE_MATH.contains(name);
            case "java.lang.System" ->
                Set.of("nanoTime", "currentTimeMillis", "identityHashCode").contains(name);
            case "java.lang.String" ->
                Set.of("format", "formatted", "split", "matches", "replaceAll").contains(name);
            case "java.lang.Double" -> Set.of("parseDouble", "toString").contains(name);
            // Their order changes from one run of the JVM to the next.
            case "java.util.Set", "java.util.Map" ->
                name.equals("copyOf") || (name.equals("of") && hasArguments(access));
            default -> owner.startsWith("org.joml.") && name.matches("(rotat|angle|round|slerp).*");
        };
    }

    private static boolean hasArguments(JavaAccess<?> access) {
        return !access.getTarget().getFullName().endsWith("()");
    }
}
