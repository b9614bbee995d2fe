package orbfall.core.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import orbfall.core.Room;
import orbfall.core.json.Json;
import orbfall.core.level.Content;
import orbfall.core.session.Session;

/** Sends and opens links, as a browser does. */
final class Links {
    private Links() {}

    static String send(Session session) {
        return Link.write(session, Room.CONTENT, /* isRace= */ false, /* carriesGame= */ true);
    }

    static RunCheck check(Link link) {
        RunCheck check = new RunCheck(link, link.run);
        while (check.verdict() == Verdict.CHECKING) {
            check.step();
        }
        return check;
    }

    static RunCheck check(String json) {
        return check(json, Room.CONTENT);
    }

    static RunCheck check(String json, Content content) {
        return check(Link.read(json, content));
    }

    /** The trial of one who has opened a link, at the start line. */
    static LinkTrial open(String json) {
        Link link = Link.read(json, Room.CONTENT);
        LinkTrial trial = new LinkTrial(link);
        Ghost ghost = link.run == null ? null : check(link).ghost();
        if (ghost != null) {
            trial.meet(ghost);
        }
        trial.retry(false, false);
        return trial;
    }

    static int number(Json json, String name) {
        return (int) json.number(name, -1, -1, Integer.MAX_VALUE);
    }

    static String inflate(String address) {
        byte[] deflated = Base64.getUrlDecoder().decode(address.substring(address.indexOf('=') + 1));
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated), new Inflater(true))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
