package orbfall.core.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import orbfall.core.level.WalkthroughStep;
import org.jspecify.annotations.Nullable;

/** A bot's place in a plan, whose steps may hold steps of their own. */
final class PlanCursor {
    /** One list of steps. {@code until} is the flag that a loop waits for, or empty for a list that is done once. */
    private static final class Block {
        final List<WalkthroughStep> steps;
        final String until;
        int index;

        Block(List<WalkthroughStep> steps, String until) {
            this.steps = steps;
            this.until = until;
        }
    }

    /** The plan itself comes first, and the list that holds the present step last. */
    private final List<Block> blocks = new ArrayList<>();

    PlanCursor(List<WalkthroughStep> plan) {
        blocks.add(new Block(plan, ""));
    }

    /** Null at the end of the plan. */
    @Nullable
    WalkthroughStep step() {
        Block block = innermost();
        return block.index < block.steps.size() ? block.steps.get(block.index) : null;
    }

    /** The steps of the list that holds the present one. */
    List<WalkthroughStep> siblings() {
        return innermost().steps;
    }

    /** The present step and those after it in its list, so many at most. */
    List<WalkthroughStep> ahead(int count) {
        Block block = innermost();
        return block.steps.stream().skip(block.index).limit(count).toList();
    }

    /** Drops whatever is left to do, for one last step. */
    void endWith(WalkthroughStep step) {
        Block plan = blocks.get(0);
        blocks.retainAll(List.of(plan));
        plan.index = plan.steps.size();
        plan.steps.add(step);
    }

    /** Goes into the present step's own steps. */
    void enter(WalkthroughStep step) {
        blocks.add(new Block(step.steps(), step.verb() == WalkthroughStep.Verb.UNTIL ? step.entity() : ""));
    }

    void advance() {
        Block block = innermost();
        if (++block.index < block.steps.size() || blocks.size() == 1) {
            return;
        }
        if (block.until.isEmpty()) {
            blocks.remove(blocks.size() - 1);
            advance();
        } else {
            block.index = 0;
        }
    }

    /** Leaves the outermost loop whose flag is set, and says whether there was one. */
    boolean leaveFinishedLoop(Set<String> flags) {
        for (int depth = 1; depth < blocks.size(); depth++) {
            if (flags.contains(blocks.get(depth).until)) {
                while (blocks.size() > depth) {
                    blocks.remove(blocks.size() - 1);
                }
                advance();
                return true;
            }
        }
        return false;
    }

    /** Goes back to the last step that passes a test. With none, to the start of the innermost loop, or of the plan. */
    void backTo(Predicate<WalkthroughStep> test) {
        Block block = innermost();
        block.index = Math.min(block.index, block.steps.size() - 1);
        while (block.index > 0 && !test.test(block.steps.get(block.index))) {
            block.index--;
        }
        if (block.index == 0 && block.until.isEmpty() && blocks.size() > 1) {
            blocks.remove(blocks.size() - 1);
            backTo(test);
        }
    }

    private Block innermost() {
        return blocks.get(blocks.size() - 1);
    }
}
