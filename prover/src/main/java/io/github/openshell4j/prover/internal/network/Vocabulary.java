package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.evaluation.Request.CredentialUse;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.prover.internal.automata.Language;
import io.github.openshell4j.prover.internal.automata.Language.Expression;
import io.github.openshell4j.prover.internal.automata.StringSearch;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.Logic;
import io.github.openshell4j.prover.internal.logic.SampledField;
import io.github.openshell4j.prover.internal.logic.TextDomain;
import io.github.openshell4j.prover.internal.logic.TextField;
import io.github.openshell4j.prover.internal.logic.TextSetField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fields of a network action, and the tests that policies make of them. */
final class Vocabulary {
    static final CredentialUse NO_CREDENTIAL = new CredentialUse("", "");
    /** Stands in place of the type of an operation that is sent by its id. */
    static final String PERSISTED = "";

    /** One GraphQL operation of a request. */
    record OperationFields(SampledField<String> type, TextField name, TextSetField fields, SampledField<String> id) {}

    private final Logic logic;
    private final StringSearch search;
    private final Map<Expression, Language> grammar = new HashMap<>();
    private final Map<String, Language> binaries = new HashMap<>();
    private final Map<String, Formula> paths = new HashMap<>();
    private final Map<String, Formula> selectors = new HashMap<>();
    private final Map<String, Formula> methods = new HashMap<>();
    private final Map<List<String>, Language> dotted = new HashMap<>();
    private final Map<List<String>, Language> literals = new HashMap<>();
    private final Map<String, Formula> links = new HashMap<>();
    private final List<OperationFields> operations = new ArrayList<>();

    final Map<String, TextSetField> query = new TreeMap<>();
    final Formula identityOff;
    /** The executable and its ancestors, which policies cannot tell apart. */
    final TextSetField callers;

    final SampledField<Kind> kind;
    final Formula isHttp;
    final SampledField<String> method;
    final TextField path;
    final SampledField<Long> bodyBytes;
    final SampledField<String> revision;
    /** Each message of a batch is judged alone, so a batch of equal messages stands for all of its size. */
    final SampledField<Integer> batchSize;

    final TextField rpcMethod;
    final TextField tool;
    final SampledField<CredentialUse> credential;

    Vocabulary(Logic logic, StringSearch search) {
        this.logic = logic;
        this.search = search;
        identityOff = flag();
        callers = new TextSetField(logic, domain(Grammar.ABSOLUTE, Grammar.READABLE_PATH, "/usr/bin/curl"), false);
        kind = new SampledField<>(logic, List.of(Kind.values()));
        isHttp = kind.isAnyOf(List.of(Kind.CONNECTION, Kind.RAW, Kind.OPAQUE_TLS))
                .not();
        method = new SampledField<>(
                logic, List.of("GET", "POST", "DELETE", "PUT", "PATCH", "HEAD", "OPTIONS", "PROPFIND"));
        path = new TextField(logic, domain(Grammar.CANONICAL_PATH, Grammar.READABLE_PATH, "/"));
        bodyBytes = new SampledField<>(logic, List.of(0L));
        List<String> revisions = new ArrayList<>(List.of(McpOptions.DEFAULT_REVISION));
        revisions.addAll(McpOptions.REVISIONS);
        revisions.add("1999-01-01");
        revision = new SampledField<>(logic, revisions);
        batchSize = new SampledField<>(logic, List.of(1, 2, McpMethods.MAX_BATCH + 1));
        rpcMethod = new TextField(logic, domain(null, Grammar.READABLE_WORD, "tools/list", McpMethods.TOOLS_CALL));
        tool = new TextField(logic, domain(null, Grammar.READABLE_WORD));
        credential = new SampledField<>(logic, List.of(NO_CREDENTIAL, new CredentialUse("another", "")));
    }

    Formula is(Kind sent) {
        return kind.is(sent);
    }

    /** Whether the executable or an ancestor matches a pattern. */
    Formula runsAs(String binary) {
        if (isEveryBinary(binary)) {
            return Formula.TRUE;
        }
        return callers.someIn(binaries.computeIfAbsent(binary, pattern -> Language.of(List.of(Glob.binary(pattern)))));
    }

    /** As {@link #runsAs}, where an exact path may be a link to anywhere, so that no glob says anything about it. */
    Formula runsAsTargetOf(String binary) {
        return binary.contains("*") ? runsAs(binary) : links.computeIfAbsent(binary, unused -> flag());
    }

    static boolean isEveryBinary(String binary) {
        return binary.equals("/**") || binary.equals("**");
    }

    /** Whether the method is one that an entry's method stands for. */
    Formula methodFits(String written) {
        Formula formula = written.equals("*") ? Formula.TRUE : methods.get(written);
        if (formula == null) {
            formula = written.equalsIgnoreCase("GET") ? methodIsLike("GET", "HEAD") : methodIsLike(written, written);
            methods.put(written, formula);
        }
        return formula;
    }

    /** Whether the method is one of two, in any case. The longest sample in play equals no method in play. */
    Formula methodIsLike(String one, String other) {
        return method.where(
                "like " + one + "\n" + other,
                value -> value.equalsIgnoreCase(one) || value.equalsIgnoreCase(other),
                List.of(one, other, one + other + "X"));
    }

    /** Whether the method is {@code GET} or {@code POST} in capitals. */
    Formula methodIsExactly(String name) {
        return method.where(name, name::equals, List.of(name, name.toLowerCase(Locale.ROOT), name + "X"));
    }

    Formula pathMatches(String glob) {
        Formula formula = glob.equals("**") || glob.equals("/**") ? Formula.TRUE : paths.get(glob);
        if (formula == null) {
            formula = path.isIn(Language.of(List.of(Glob.path(glob))));
            paths.put(glob, formula);
        }
        return formula;
    }

    /** Whether an endpoint's {@code path}, read as a selector, matches. */
    Formula pathIsSelectedBy(String selector) {
        if (selector.isEmpty() || selector.equals("**") || selector.equals("/**")) {
            return Formula.TRUE;
        }
        return selectors.computeIfAbsent(selector, pattern -> path.isIn(Language.of(List.of(Glob.selector(pattern)))));
    }

    Formula isWebsocketMessage() {
        return kind.isAnyOf(List.of(Kind.TEXT, Kind.TEXT_OPERATION, Kind.TEXT_CONTROL));
    }

    Formula hasEncodedSlash() {
        return path.isIn(language(Grammar.HAS_ENCODED_SLASH));
    }

    Formula bodyIsAtMost(long limit) {
        return bodyBytes.where(limit, bytes -> bytes <= limit, List.of(limit + 1));
    }

    Formula rpcMethodIsAnyOf(List<String> names) {
        return rpcMethod.isIn(literals.computeIfAbsent(names, Language::words));
    }

    TextSetField queryValues(String name) {
        return query.computeIfAbsent(
                name, unused -> new TextSetField(logic, domain(null, Grammar.READABLE_WORD), true));
    }

    OperationFields operation(int index) {
        while (operations.size() <= index) {
            List<String> types = new ArrayList<>(Entry.OPERATION_TYPES);
            types.add(PERSISTED);
            operations.add(new OperationFields(
                    new SampledField<>(logic, types),
                    new TextField(logic, domain(null, Grammar.READABLE_WORD, "")),
                    new TextSetField(logic, domain(null, Grammar.READABLE_WORD), true),
                    new SampledField<>(logic, List.of("unregistered"))));
        }
        return operations.get(index);
    }

    /** What any of some globs matches, with {@code .} as the separator. */
    Language dotted(List<String> patterns) {
        Language language = dotted.get(patterns);
        if (language == null) {
            List<Glob> globs = new ArrayList<>();
            for (String pattern : patterns) {
                globs.add(Glob.dotted(pattern));
            }
            language = Language.of(globs);
            dotted.put(patterns, language);
        }
        return language;
    }

    Language language(Expression expression) {
        return grammar.computeIfAbsent(expression, Language::of);
    }

    TextDomain domain(@Nullable Expression possible, Expression readable, String... examples) {
        return new TextDomain(
                search, possible == null ? null : language(possible), language(readable), List.of(examples));
    }

    private Formula flag() {
        return new SampledField<>(logic, List.of(false, true)).is(true);
    }
}
