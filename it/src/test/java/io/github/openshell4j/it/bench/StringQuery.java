package io.github.openshell4j.it.bench;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.CharSort;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.IntExpr;
import com.microsoft.z3.Params;
import com.microsoft.z3.ReExpr;
import com.microsoft.z3.SeqSort;
import com.microsoft.z3.Solver;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.it.bench.ProverBaseline.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The baseline's last step: both policies as one query in Z3's theory of strings, for globs of stars only. */
final class StringQuery {
    private static final Pattern GLOB_PART = Pattern.compile("(?<![^/])\\*\\*/|\\*\\*|\\*|[^*]+");

    private final Context z3;
    private final boolean identityOff;
    private final Map<String, BoolExpr> memberships = new HashMap<>();
    private final Expr<SeqSort<CharSort>> binary;
    private final Expr<SeqSort<CharSort>> ancestor;
    private final Expr<SeqSort<CharSort>> host;
    private final Expr<SeqSort<CharSort>> layer;
    private final Expr<SeqSort<CharSort>> method;
    private final Expr<SeqSort<CharSort>> path;
    private final IntExpr port;
    private final BitVecExpr address;
    private final BoolExpr isV6;

    private StringQuery(Context z3, boolean identityOff) {
        this.z3 = z3;
        this.identityOff = identityOff;
        binary = z3.mkConst("binary", z3.getStringSort());
        ancestor = z3.mkConst("ancestor", z3.getStringSort());
        host = z3.mkConst("host", z3.getStringSort());
        layer = z3.mkConst("layer", z3.getStringSort());
        method = z3.mkConst("method", z3.getStringSort());
        path = z3.mkConst("path", z3.getStringSort());
        port = z3.mkIntConst("port");
        address = z3.mkBVConst("address", 128);
        isV6 = z3.mkBoolConst("v6");
    }

    /** Gives up at {@code end}, a value of {@link System#nanoTime}. */
    static Outcome solve(Policy candidate, Policy maximum, boolean identityOff, long end) {
        try (Context z3 = new Context()) {
            StringQuery query = new StringQuery(z3, identityOff);
            Solver solver = z3.mkSolver();
            solver.add(new BoolExpr[] {
                (BoolExpr) z3.mkAnd(query.isWellFormed(), query.allows(candidate), z3.mkNot(query.allows(maximum)))
                        .simplify()
            });
            Params params = z3.mkParams();
            params.add("timeout", (int) Math.max(1, (end - System.nanoTime()) / 1_000_000));
            solver.setParameters(params);
            return switch (solver.check()) {
                case UNSATISFIABLE -> Outcome.WITHIN;
                case SATISFIABLE -> Outcome.EXCEEDS;
                case UNKNOWN -> Outcome.TIMEOUT;
            };
        }
    }

    private BoolExpr isWellFormed() {
        List<BoolExpr> facts =
                new ArrayList<>(List.of(z3.mkOr(is(layer, "l4"), is(layer, "rest")), z3.mkNot(is(method, ""))));
        for (Expr<SeqSort<CharSort>> text : List.of(path, binary, ancestor)) {
            facts.add(z3.mkPrefixOf(z3.mkString("/"), text));
            facts.add(z3.mkLe(z3.mkLength(text), z3.mkInt(4096)));
        }
        Stream.of("//", "/./", "/../", ";", "?", "#")
                .forEach(bad -> facts.add(z3.mkNot(z3.mkContains(path, z3.mkString(bad)))));
        Stream.of("/.", "/..").forEach(bad -> facts.add(z3.mkNot(z3.mkSuffixOf(z3.mkString(bad), path))));
        facts.add(z3.mkOr(isV6, z3.mkBVULT(address, z3.mkBV(1L << 32, 128))));
        facts.add(z3.mkNot(isIn(AddressClass.ALWAYS_BLOCKED.ranges())));
        return z3.mkAnd(facts.toArray(new BoolExpr[0]));
    }

    private BoolExpr allows(Policy policy) {
        List<BoolExpr> allows = new ArrayList<>();
        List<BoolExpr> denies = new ArrayList<>();
        List<BoolExpr> admits = new ArrayList<>();
        for (NetworkRule rule : policy.rules().values()) {
            BoolExpr applies = identityOff
                    ? z3.mkTrue()
                    : any(rule.binaries().stream()
                            .flatMap(glob -> Stream.of(matches(binary, glob, "/"), matches(ancestor, glob, "/"))));
            for (Endpoint endpoint : rule.endpoints()) {
                BoolExpr connects = z3.mkAnd(
                        applies,
                        matches(host, endpoint.host(), "."),
                        any(endpoint.ports().stream().map(number -> z3.mkEq(port, z3.mkInt(number)))));
                allows.add(
                        endpoint.isInspected()
                                ? z3.mkAnd(connects, z3.mkOr(is(layer, "l4"), matches(endpoint.grants())))
                                : connects);
                denies.add(z3.mkAnd(connects, is(layer, "rest"), matches(endpoint.deny())));
                admits.add(z3.mkAnd(connects, admitsAddress(endpoint)));
            }
        }
        return z3.mkAnd(any(allows.stream()), z3.mkNot(any(denies.stream())), any(admits.stream()));
    }

    private BoolExpr admitsAddress(Endpoint endpoint) {
        if (!endpoint.allowedIps().isEmpty()) {
            return isIn(endpoint.allowedIps().stream()
                    .map(range -> IpRange.parse(range).orElseThrow())
                    .toList());
        }
        return endpoint.host().contains("*")
                ? memberships.computeIfAbsent("public", unused -> z3.mkNot(isIn(AddressClass.PRIVATE.ranges())))
                : z3.mkTrue();
    }

    private BoolExpr isIn(List<IpRange> ranges) {
        return any(ranges.stream().map(range -> {
            int hostBits = range.first().bits() - range.prefixLength();
            String network = range.first().value().shiftRight(hostBits).toString();
            return z3.mkAnd(
                    range.first().v6() ? isV6 : z3.mkNot(isV6),
                    z3.mkEq(z3.mkExtract(127, hostBits, address), z3.mkBV(network, 128 - hostBits)));
        }));
    }

    private BoolExpr matches(List<Entry> entries) {
        return any(entries.stream()
                .map(entry -> z3.mkAnd(
                        switch (entry.method()) {
                            case "*" -> z3.mkTrue();
                            case "GET" -> z3.mkOr(is(method, "GET"), is(method, "HEAD"));
                            default -> is(method, entry.method());
                        },
                        matches(path, entry.path(), "/"))));
    }

    @SuppressWarnings("unchecked") // Z3's generic varargs
    private BoolExpr matches(Expr<SeqSort<CharSort>> text, String glob, String separator) {
        if (!glob.contains("*")) {
            return is(text, glob);
        }
        return memberships.computeIfAbsent(text.getId() + glob, unused -> {
            ReExpr<SeqSort<CharSort>> all = z3.mkFullRe(z3.mkReSort(z3.getStringSort()));
            ReExpr<SeqSort<CharSort>> notEmpty = z3.mkComplement(literal(""));
            ReExpr<SeqSort<CharSort>> noSeparator = z3.mkComplement(z3.mkConcat(all, literal(separator), all));
            return z3.mkInRe(
                    text,
                    GLOB_PART
                            .matcher(glob)
                            .results()
                            .map(part -> switch (part.group()) {
                                case "**/" -> z3.mkOption(z3.mkConcat(all, literal("/")));
                                case "**" -> all;
                                case "*" -> z3.mkStar(z3.mkIntersect(notEmpty, noSeparator));
                                default -> literal(part.group());
                            })
                            .reduce((left, right) -> z3.mkConcat(left, right))
                            .orElseThrow());
        });
    }

    private ReExpr<SeqSort<CharSort>> literal(String text) {
        return z3.mkToRe(z3.mkString(text));
    }

    private BoolExpr is(Expr<SeqSort<CharSort>> text, String value) {
        return z3.mkEq(text, z3.mkString(value));
    }

    private BoolExpr any(Stream<BoolExpr> options) {
        return z3.mkOr(options.toArray(BoolExpr[]::new));
    }
}
