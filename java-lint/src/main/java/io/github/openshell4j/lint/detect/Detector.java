package io.github.openshell4j.lint.detect;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.core.lint.Observation;
import io.github.openshell4j.core.source.Layout;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Chain;
import io.github.openshell4j.lint.fold.Code;
import io.github.openshell4j.lint.fold.Kinds;
import io.github.openshell4j.lint.fold.Members;
import io.github.openshell4j.lint.sdk.Sdk;
import io.github.openshell4j.lint.sdk.Sdks;
import io.github.openshell4j.lint.spring.SpringSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Takes the classes of one compile as javac attributes them, and at the end says what they do. */
public final class Detector {
    private static final String HTTP_CLIENT = "java.net.http";

    private final Trees trees;
    private final Elements elements;
    private final Sdks sdks;
    private final Path root;
    private final Function<String, Path> locate;
    private final Interests interests;
    private final Map<Element, List<Sdk>> sdkRows = new HashMap<>();
    private final Map<String, SpringSettings> settingsByDirectory = new HashMap<>();
    private final Members members = new Members();
    private final Map<Path, SpringSettings> settings = new TreeMap<>();
    private final List<Pending> pending = new ArrayList<>();
    private final Map<Location, Place> places = new TreeMap<>();
    private boolean hasHttp1Client;

    private record Pending(Place place, String via, Sighting.Activities activities, boolean offersHttp2) {}

    /** {@code locate} finds a file by its name in the project, which the machine's locale may be unable to spell. */
    public Detector(JavacTask task, Sdks sdks, Path root, Function<String, Path> locate) {
        this.trees = Trees.instance(task);
        this.elements = task.getElements();
        this.sdks = sdks;
        this.root = root;
        this.locate = locate;
        this.interests = new Interests(sdks, elements);
    }

    /**
     * Reads an attributed top-level class.
     *
     * @param shownAs its file's name in the project, or null to take only its constants
     */
    public void scan(TreePath type, @Nullable String shownAs) {
        SpringSettings spring = shownAs == null ? null : settings(type.getCompilationUnit(), shownAs);
        Code code = new Code(trees, type, text -> spring == null ? List.of(KnownText.UNKNOWN) : spring.fill(text));
        CallScanner scanner = new CallScanner(type, code, members, interests);
        scanner.run();
        if (shownAs == null || spring == null) {
            return;
        }
        Clients clients = new Clients();
        for (Call call : scanner.calls()) {
            for (Sighting sighting : sightings(call, clients)) {
                add(sighting, shownAs);
            }
        }
        for (TreePath annotation : scanner.annotations()) {
            readSpring(annotation, code, spring, shownAs);
        }
    }

    private List<Sighting> sightings(Call call, Clients clients) {
        List<Sdk> rows = sdkRows.computeIfAbsent(call.method(), method -> Clients.rowsOf(call, sdks));
        List<Sighting> sightings = new ArrayList<>(clients.in(call, rows));
        if (call.ownerName().startsWith("java")) {
            hasHttp1Client |= call.ownerName().equals(HTTP_CLIENT + ".HttpClient.Builder") && asksForHttp1(call);
            sightings.addAll(UrlConnections.in(call));
            sightings.addAll(FileWrites.in(call));
            sightings.addAll(Environment.in(call));
        }
        return sightings;
    }

    private void add(Sighting sighting, String shownAs) {
        Call call = sighting.call();
        boolean offersHttp2 = call.ownerName().startsWith(HTTP_CLIENT + ".HttpRequest");
        if (offersHttp2) {
            for (Call link : Chain.around(call.path(), call.code()).calls()) {
                offersHttp2 &= !asksForHttp1(link);
            }
        }
        pending.add(new Pending(place(call.path(), shownAs), call.toString(), sighting.activities(), offersHttp2));
    }

    /** Any version but a plain {@code HTTP_2} may be 1.1. */
    private static boolean asksForHttp1(Call call) {
        return call.name().equals("version")
                && call.arguments().size() == 1
                && !String.valueOf(call.code().element(call.arguments().get(0))).equals("HTTP_2");
    }

    private void readSpring(TreePath path, Code code, SpringSettings spring, String shownAs) {
        AnnotationTree annotation = (AnnotationTree) path.getLeaf();
        String type = Kinds.name(code.type(new TreePath(path, annotation.getAnnotationType())));
        if (type.equals("org.springframework.boot.autoconfigure.SpringBootApplication")) {
            List<Sdk> starters = new ArrayList<>();
            for (Sdk sdk : sdks.all()) {
                String starter = sdk.spring().starter();
                if (!starter.isEmpty() && elements.getTypeElement(starter) != null) {
                    starters.add(sdk);
                }
            }
            Place place = place(path, shownAs);
            spring.applicationAt(place.location(), place.annotations(), starters);
        } else if (type.equals(Kinds.SPRING_VALUE)) {
            for (ExpressionTree argument : annotation.getArguments()) {
                Call value = argument instanceof AssignmentTree ? code.call(new TreePath(path, argument)) : null;
                if (value != null && value.constant(0) instanceof String text) {
                    pending.add(new Pending(place(path, shownAs), "@Value", unused -> spring.variablesIn(text), false));
                }
            }
        }
    }

    private Place place(TreePath path, String shownAs) {
        Place place = Place.of(path, shownAs, trees.getSourcePositions());
        places.put(place.location(), place);
        return place;
    }

    private SpringSettings settings(CompilationUnitTree unit, String shownAs) {
        return settingsByDirectory.computeIfAbsent(
                shownAs.substring(0, shownAs.lastIndexOf('/') + 1),
                directory -> settings.computeIfAbsent(
                        sourceRoot(locate.apply(shownAs), unit),
                        sourceRoot -> SpringSettings.beside(sourceRoot, root)));
    }

    /** The directory that a file's package starts in; its own, if it is not laid out by package. */
    public static Path sourceRoot(Path file, CompilationUnitTree unit) {
        return Layout.sourceRoot(file, Objects.toString(unit.getPackageName(), ""));
    }

    /** What all the classes do. */
    public Detection finish() {
        List<Observation> observations = new ArrayList<>();
        List<Diagnostic> unchecked = new ArrayList<>();
        for (Pending call : pending) {
            for (Activity activity : call.activities().given(members)) {
                observations.add(call.place().observe(call.via(), activity));
                if (call.offersHttp2()
                        && !hasHttp1Client
                        && activity instanceof Activity.Network request
                        && request.destination().scheme().equals("http")) {
                    observations.add(
                            call.place().observe(call.via(), new Activity.Http2Upgrade(request.destination())));
                }
            }
        }
        for (SpringSettings spring : settings.values()) {
            Detection detection = spring.detect(sdks);
            observations.addAll(detection.observations());
            unchecked.addAll(detection.unchecked());
        }
        return new Detection(observations, unchecked);
    }

    /** The code at an observation's location, unless it is in a settings file. */
    public Optional<Place> placeOf(Location location) {
        return Optional.ofNullable(places.get(location));
    }
}
