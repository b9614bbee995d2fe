package orbfall.build;

import java.io.IOException;

/** Stops the build with one plain line, in place of Maven's many, if there is no Node.js that will do. */
public final class NodeCheck {
    private static final int OLDEST_VERSION = 20;

    private NodeCheck() {}

    public static void main(String[] args) throws InterruptedException {
        if (!hasNode()) {
            System.err.println("Building Orbfall needs Node.js " + OLDEST_VERSION
                    + " or later on PATH. Install it from https://nodejs.org/");
            System.exit(1);
        }
    }

    private static boolean hasNode() throws InterruptedException {
        String test = "process.exit(parseInt(process.versions.node) >= " + OLDEST_VERSION + " ? 0 : 1)";
        try {
            return new ProcessBuilder("node", "--eval", test).start().waitFor() == 0;
        } catch (IOException e) {
            return false;
        }
    }
}
