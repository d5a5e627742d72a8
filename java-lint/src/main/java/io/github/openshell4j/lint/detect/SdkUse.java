package io.github.openshell4j.lint.detect;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.util.TreePath;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Chain;
import io.github.openshell4j.lint.fold.Code;
import io.github.openshell4j.lint.fold.Kinds;
import io.github.openshell4j.lint.fold.Texts;
import io.github.openshell4j.lint.fold.Value;
import io.github.openshell4j.lint.sdk.Sdk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** One client or request of an SDK: where its chain of calls sends it, and which credential it reads. */
final class SdkUse {
    /** As in {@code create(settings.applyConnectionString(new ConnectionString(url)))}. */
    private static final int MAX_NESTING = 3;

    private final Sdk sdk;
    private final Call entry;
    private final Chain chain;
    private final Map<Call, Value> addresses = new LinkedHashMap<>();
    private boolean alwaysHasAddress;
    private boolean mayHideAddress;

    SdkUse(Sdk sdk, Call entry, Chain chain) {
        this.sdk = sdk;
        this.entry = entry;
        this.chain = chain;
        findAddresses(chain, 1, false);
    }

    List<Sighting> sightings() {
        Value method = sdk.kind() == Sdk.Kind.REQUEST
                ? HttpMethods.of(chain, entry, sdk.method())
                : sdk.method().isEmpty() ? Value.UNKNOWN : Value.of(sdk.method());
        List<Sighting> sightings = new ArrayList<>();
        // A builder that is used again is reported at each of its addresses, and which method goes with which is not
        // known.
        boolean isReused = addresses.size() > 1;
        Value paired = isReused
                ? scope -> method.in(scope).size() > 1 ? List.of(KnownText.UNKNOWN) : method.in(scope)
                : method;
        addresses.forEach(
                (call, address) -> sightings.add(sighting(sdk, isReused ? call : entry, address, paired, false)));
        if (!alwaysHasAddress && !sdk.defaultAddress().isEmpty()) {
            sightings.add(sighting(sdk, entry, defaultAddress(), method, true));
        } else if (addresses.isEmpty() && mayHideAddress) {
            sightings.add(sighting(sdk, entry, Value.UNKNOWN, method, false));
        }
        Sdk.Credential credential = sdk.credential();
        if (chain.has(credential.readBy()) && !chain.has(credential.replacedBy())) {
            sightings.add(new Sighting(entry, members -> List.of(new Activity.Credential(credential.variables()))));
        }
        return sightings;
    }

    private static Sighting sighting(Sdk sdk, Call entry, Value address, Value method, boolean isDefault) {
        return new Sighting(entry, members -> {
            List<KnownText> texts = members.evaluate(address);
            List<Activity> activities = new ArrayList<>();
            for (String verb : HttpMethods.toPairWith(texts, members.evaluate(method))) {
                for (KnownText text : texts) {
                    activities.addAll(sdk.activities(text, verb, isDefault));
                }
            }
            return activities;
        });
    }

    private Value defaultAddress() {
        Value address = Value.of(Sdk.wildcards(sdk.defaultAddress()));
        for (Call call : chain.calls()) {
            String other = sdk.defaultWith().get(call.name());
            if (other != null && !Boolean.FALSE.equals(call.constant(0))) {
                address = Value.of(Sdk.wildcards(other)).or(chain.isConditional(call) ? address : Value.NONE);
            }
        }
        return address;
    }

    private void findAddresses(Chain calls, int nesting, boolean isConditional) {
        for (Call call : calls.calls()) {
            if (!sdk.address().contains(call.name())) {
                continue;
            }
            boolean mayBeSkipped = isConditional || calls.isConditional(call);
            Value address = sdk.key().isEmpty() ? firstAddress(call) : valueOfKey(call);
            if (address != null) {
                boolean isAnnotation = call.path().getLeaf() instanceof AssignmentTree;
                addresses.put(call, isAnnotation ? call.code().withPlaceholdersFilled(address) : address);
                alwaysHasAddress |= !mayBeSkipped;
            } else if (nesting < MAX_NESTING) {
                for (TreePath argument : call.arguments()) {
                    if (isSettings(argument, call.code())) {
                        mayHideAddress = true;
                        findAddresses(Chain.around(argument, call.code()), nesting + 1, mayBeSkipped);
                    }
                }
            }
        }
    }

    private static boolean isSettings(TreePath argument, Code code) {
        TypeMirror type = code.type(argument);
        return !Kinds.name(type).isEmpty()
                && !Kinds.isString(type)
                && !(argument.getLeaf() instanceof LambdaExpressionTree);
    }

    private @Nullable Value firstAddress(Call call) {
        for (int i = 0; i < call.arity(); i++) {
            if (Kinds.isAddress(call.type(i))) {
                boolean hasPort = !sdk.kind().takesUrl() && Kinds.isHost(call.type(i)) && Kinds.isInt(call.type(i + 1));
                return hasPort ? call.argument(i).with(call.argument(i + 1), Texts::hostAndPort) : call.argument(i);
            }
        }
        return null;
    }

    private @Nullable Value valueOfKey(Call call) {
        for (int i = 0; i + 1 < call.arguments().size(); i++) {
            if (sdk.key().equals(call.constant(i))) {
                return Kinds.isAddress(call.type(i + 1))
                        ? call.argument(i + 1)
                        : call.code().foldItems(call.arguments().get(i + 1));
            }
        }
        return null;
    }
}
