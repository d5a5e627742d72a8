package io.github.openshell4j.lint.detect;

import com.sun.source.tree.Tree;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Chain;
import io.github.openshell4j.lint.fold.Kinds;
import io.github.openshell4j.lint.sdk.Sdk;
import io.github.openshell4j.lint.sdk.Sdks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Matches one class's calls with the SDK rows, and reports each chain of calls once. */
final class Clients {

    private final Map<String, Set<Tree>> seen = new HashMap<>();

    /** The rows that name the called method. */
    static List<Sdk> rowsOf(Call call, Sdks sdks) {
        List<Sdk> rows = new ArrayList<>();
        addRows(call.owner(), call, sdks, rows);
        return rows;
    }

    List<Sighting> in(Call call, List<Sdk> rows) {
        List<Sighting> sightings = new ArrayList<>();
        for (Sdk sdk : rows) {
            Set<Tree> calls = seen.computeIfAbsent(sdk.name(), name -> new HashSet<>());
            if (calls.add(call.path().getLeaf())) {
                // A request that returns nothing is sent at once, and has nothing to do with its client's other calls.
                boolean isSent = sdk.kind() == Sdk.Kind.REQUEST
                        && call.method().getReturnType().getKind() == TypeKind.VOID;
                Chain chain = isSent ? Chain.after(call) : Chain.around(call.path(), call.code());
                if (chain.calls().stream()
                        .noneMatch(link -> link.path().getLeaf() == call.path().getLeaf())) {
                    chain = Chain.after(call); // the variable's first value is not the one that this call is made on
                }
                chain.calls().forEach(link -> calls.add(link.path().getLeaf()));
                sightings.addAll(new SdkUse(sdk, call, chain).sightings());
            }
        }
        return sightings;
    }

    /** A row that names an instance method stands for its overrides too. */
    private static void addRows(TypeElement type, Call call, Sdks sdks, List<Sdk> rows) {
        rows.addAll(sdks.matching(Kinds.name(type), call.name()));
        if (call.receiver() != null) {
            List<TypeMirror> supertypes = new ArrayList<>(type.getInterfaces());
            supertypes.add(type.getSuperclass());
            for (TypeMirror supertype : supertypes) {
                if (!Kinds.name(supertype).isEmpty()) {
                    addRows((TypeElement) ((DeclaredType) supertype).asElement(), call, sdks, rows);
                }
            }
        }
    }
}
