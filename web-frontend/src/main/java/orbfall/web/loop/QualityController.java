package orbfall.web.loop;

import java.util.List;
import orbfall.render.Quality;

/** Chooses the graphics quality and resolution, from how long frames take. */
final class QualityController {
    /** {@code mostPixels} is an upper limit: a picture that needs fewer is drawn at the screen's own density. */
    record Grade(Quality quality, double mostPixels) {}

    static final Grade HIGH = new Grade(Quality.HIGH, 3840 * 2160);
    static final Grade LOW = new Grade(Quality.LOW, 960 * 540);

    private static final List<Grade> GRADES = List.of(
            HIGH,
            new Grade(Quality.HIGH, 2560 * 1440),
            new Grade(Quality.HIGH, 1920 * 1080),
            new Grade(Quality.MEDIUM, 1600 * 900),
            new Grade(Quality.MEDIUM, 1120 * 630),
            LOW,
            new Grade(Quality.LOW, 800 * 450));

    /** The index of the grade to begin at on a software rasteriser. */
    private static final int FIRST_WITHOUT_GPU = 3;

    /** Milliseconds a frame: a little over 60 a second's, since a few late frames are no reason to change. */
    private static final double SMOOTH = 20;

    private static final double WINDOW_MS = 700;
    private static final int FEWEST_FRAMES = 6;
    private static final int FIRST_PATIENCE = 8;
    private static final int MOST_PATIENCE = 256;

    private int grade;
    private double target = SMOOTH;

    // The frames being measured. The longest is left out, as one hitch, such as at a new room, says nothing.
    private double total;
    private double longest;
    private int frames;

    /**
     * Smooth windows to wait before trying a finer grade. It grows with each failure, so that quality does not
     * oscillate.
     */
    private int patience = FIRST_PATIENCE;

    private int smoothWindows;

    // The grade at which the present run of downgrades began, and its frame time; 0 if there is no such run.
    private int fellFrom;
    private double fellAt;

    QualityController(boolean hasGpu) {
        grade = hasGpu ? 0 : FIRST_WITHOUT_GPU;
    }

    Grade grade() {
        return GRADES.get(grade);
    }

    /** Takes the time from one drawn frame to the next, and the pixels that the screen has for the picture. */
    void record(double frameMs, double screenPixels) {
        total += frameMs;
        longest = Math.max(longest, frameMs);
        if (++frames < FEWEST_FRAMES || total < WINDOW_MS) {
            return;
        }
        double mean = (total - longest) / (frames - 1);
        total = 0;
        longest = 0;
        frames = 0;
        if (mean > target) {
            coarsen(mean, screenPixels);
        } else if (++smoothWindows >= patience && grade > 0) {
            smoothWindows = 0;
            grade = next(-1, screenPixels);
        }
        fellAt = mean > target ? fellAt : 0;
        target = mean < SMOOTH ? SMOOTH : target;
    }

    private void coarsen(double mean, double screenPixels) {
        if (fellAt == 0) {
            fellFrom = grade;
            fellAt = mean;
            patience = Math.min(2 * patience, MOST_PATIENCE);
        }
        smoothWindows = 0;
        if (grade < GRADES.size() - 1) {
            grade = next(1, screenPixels);
        } else if (mean > 0.9 * fellAt) {
            // Nothing was gained, so the screen itself is that slow, as in a battery saver.
            grade = fellFrom;
            target = 1.2 * mean;
        }
    }

    /** The nearest grade in a direction that would draw this picture differently, or the last. */
    private int next(int step, double screenPixels) {
        int next = grade + step;
        while (next > 0 && next < GRADES.size() - 1 && drawsAlike(GRADES.get(next), grade(), screenPixels)) {
            next += step;
        }
        return next;
    }

    private static boolean drawsAlike(Grade a, Grade b, double screenPixels) {
        return a.quality == b.quality && Math.min(a.mostPixels, b.mostPixels) >= screenPixels;
    }
}
