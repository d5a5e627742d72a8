package io.github.openshell4j.core.source;

import io.github.openshell4j.core.lexer.Syntax;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a {@link Walk} found, and what it passed over. */
public final class Inventory {
    /** Two names that are not UTF-8, or that compose an accent differently, are shown alike. */
    private static final Comparator<SourceFile> BY_NAME = new Comparator<>() {
        @Override
        public int compare(SourceFile left, SourceFile right) {
            int byName = Utf8Order.INSTANCE.compare(left.shownAs(), right.shownAs());
            return byName != 0 ? byName : left.path().compareTo(right.path());
        }
    };

    private final List<SourceFile> found = new ArrayList<>();
    private final Set<String> sidecars = new HashSet<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final SortedMap<String, String> unreadKinds = new TreeMap<>();
    private final List<Stranger> strangers = new ArrayList<>();
    private @Nullable List<SourceFile> sorted;

    Inventory() {}

    void add(SourceFile file) {
        found.add(file);
        if (file.language().syntax() == Syntax.SIDECAR) {
            sidecars.add(file.shownAs());
        }
    }

    void add(Skipped passedOver) {
        skipped.add(passedOver);
    }

    void add(Stranger file) {
        strangers.add(file);
    }

    void addUnread(String shownAs, String kind) {
        unreadKinds.put(shownAs, kind);
    }

    /** The files to read, in the order of their directives. */
    public List<SourceFile> files() {
        if (sorted == null) {
            found.sort(BY_NAME);
            List<SourceFile> distinct = new ArrayList<>(found.size());
            SourceFile previous = null;
            for (SourceFile file : found) {
                boolean isRepeat = previous != null
                        && previous.shownAs().equals(file.shownAs())
                        && previous.path().equals(file.path());
                if (!isRepeat) { // named paths may overlap
                    distinct.add(file);
                }
                previous = file;
            }
            sorted = List.copyOf(distinct);
        }
        return sorted;
    }

    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /** The kind of each file that holds code but is not read, unless a sidecar speaks for it. */
    SortedMap<String, String> unreadKinds() {
        SortedMap<String, String> kinds = new TreeMap<>(unreadKinds);
        for (String sidecar : sidecars) {
            kinds.remove(sidecar.substring(0, sidecar.length() - Language.SIDECAR.length()));
        }
        return kinds;
    }

    /** The files in no known language, unless a sidecar speaks for them. */
    List<Stranger> strangers() {
        List<Stranger> unspoken = new ArrayList<>();
        for (Stranger file : strangers) {
            if (!sidecars.contains(file.shownAs() + Language.SIDECAR)) {
                unspoken.add(file);
            }
        }
        return unspoken;
    }
}
