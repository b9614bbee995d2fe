package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.ClipSet;
import orbfall.core.look.LookLibrary;
import orbfall.core.look.LookSpec;
import orbfall.core.look.ThemeSpec;
import orbfall.core.model.Catalog;
import orbfall.core.model.Roles;
import orbfall.web.content.ContentFiles;

/** The library's figures, clips and themes, which are read as their files come. */
final class BuiltInLooks {
    private final ContentFiles files;

    /** The file of each look that comes behind play. */
    private final Map<String, String> laterFiles = new LinkedHashMap<>();

    private final Map<String, Map<String, AnimationClip>> clipSets = new LinkedHashMap<>();
    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Map<String, ThemeSpec> themes = new LinkedHashMap<>();
    private final Map<String, String> roles = new LinkedHashMap<>();

    private boolean hasAllFigures;

    /** Whether a figure has been asked for that had not come yet. */
    private boolean isWaiting;

    BuiltInLooks(ContentFiles files) {
        this.files = files;
        files.readEach(
                Catalog.LOOK_INDEX,
                (file, names) -> names.texts(List.of()).forEach(name -> laterFiles.put(name, file)));
        files.readEach(Roles.FILE, (role, name) -> roles.put(role, name.text("")));
        readFiles();
    }

    /** A test holds that each look which a reader admits has its figure. One on its way is the plain one meanwhile. */
    Figure figure(String look) {
        Figure figure = figures.get(look);
        if (figure != null) {
            return figure;
        } else if (readArrived()) {
            return figure(look);
        } else if (!hasAllOrWaits()) {
            return requireNonNull(figures.get(roles.get(Roles.PLAIN_LOOK.name)));
        }
        files.readEach("looks/later/" + requireNonNull(laterFiles.get(look), look) + ".json", this::addFigure);
        return requireNonNull(figures.get(look), look);
    }

    /** Whether a figure of that name has come, not counting those in {@code later/}. */
    boolean has(String look) {
        readArrived();
        return figures.containsKey(look);
    }

    /** The set of that name, or else the clips of that figure. */
    Map<String, AnimationClip> clips(String name) {
        Map<String, AnimationClip> set = clipSets.get(name);
        return set != null ? set : readArrived() ? clips(name) : figure(name).clips();
    }

    /** One that is still on its way is the first room's meanwhile. */
    ThemeSpec theme(String name) {
        ThemeSpec theme = themes.get(name);
        if (theme != null) {
            return theme;
        } else if (readArrived()) {
            return theme(name);
        } else if (hasAllFigures) {
            throw new IllegalArgumentException(name);
        }
        isWaiting = true;
        return themes.values().iterator().next();
    }

    /** Whether all the files have come. If not, {@link #takeArrived} will tell when they do. */
    boolean hasAllOrWaits() {
        isWaiting |= !files.hasAll();
        return files.hasAll();
    }

    /** Whether figures that were stood in for have come since the last call. */
    boolean takeArrived() {
        boolean haveArrived = isWaiting && files.hasAll();
        isWaiting &= !haveArrived;
        return haveArrived;
    }

    /** At first these files may hold only what the first room shows, and are then read again. */
    private void readFiles() {
        hasAllFigures = files.hasAllFigures();
        files.readEach(LookLibrary.CLIPS, (name, field) -> clipSets.put(name, laidOver(ClipSet.read(field), Map.of())));
        for (String file : LookLibrary.FIGURE_FILES) {
            files.readEach("looks/" + file + ".json", this::addFigure);
        }
        files.readEach(LookLibrary.THEMES, (name, field) -> themes.put(name, ThemeSpec.read(field)));
    }

    /** Reads the rest of the figures and themes if they have just come, and says whether they had. */
    private boolean readArrived() {
        boolean haveArrived = !hasAllFigures && files.hasAllFigures();
        if (haveArrived) {
            readFiles();
        }
        return haveArrived;
    }

    private void addFigure(String name, Field field) {
        LookSpec look = LookSpec.read(field);
        field.warnUnknown();
        Figure base = look.base().isEmpty() ? Figure.BLANK : requireNonNull(figures.get(look.base()), look.base());
        figures.put(name, base.extend(look, laidOver(look.clips(), base.clips())));
    }

    /** A set's own clips over those that it names, or else over the inherited ones. */
    private Map<String, AnimationClip> laidOver(ClipSet set, Map<String, AnimationClip> inherited) {
        Map<String, AnimationClip> base = set.base().isEmpty() ? inherited : clips(set.base());
        if (set.clips().isEmpty()) {
            return base;
        }
        Map<String, AnimationClip> all = new LinkedHashMap<>(base);
        all.putAll(set.clips());
        return all;
    }
}
