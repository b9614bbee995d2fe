package orbfall.web.page;

import org.jspecify.annotations.Nullable;

/**
 * Remembers the values that the page was last told, so that a frame in which they stay makes no call to JavaScript.
 * The first values always count as a change.
 */
public final class ChangeDetector {
    private boolean isFresh = true;
    private @Nullable Object subject;
    private int first;
    private int second;

    public boolean changes(boolean flag) {
        return changes(null, flag ? 1 : 0, 0);
    }

    public boolean changes(int newFirst, int newSecond) {
        return changes(null, newFirst, newSecond);
    }

    public boolean changes(@Nullable Object newSubject) {
        return changes(newSubject, 0, 0);
    }

    /** The subject is compared by identity, which is cheap for a long text, and is all that a record has here. */
    public boolean changes(@Nullable Object newSubject, int newFirst, int newSecond) {
        boolean isChange = isFresh || newSubject != subject || newFirst != first || newSecond != second;
        isFresh = false;
        subject = newSubject;
        first = newFirst;
        second = newSecond;
        return isChange;
    }
}
