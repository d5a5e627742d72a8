package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.automata.Language;
import io.github.openshell4j.prover.internal.automata.Membership;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field that holds any number of strings. Each test asks whether some member meets a demand. */
public final class TextSetField extends Field<List<String>, Membership> {
    private final TextDomain domain;
    private final boolean mayBeEmpty;

    public TextSetField(Logic logic, TextDomain domain, boolean mayBeEmpty) {
        super(logic);
        this.domain = domain;
        this.mayBeEmpty = mayBeEmpty;
    }

    public Formula someIn(Language language) {
        Membership inside = new Membership(language, true);
        return formula(inside, inside);
    }

    /** There is a member, and every member is in the language. */
    public Formula allIn(Language language) {
        Membership outside = new Membership(language, false);
        return someIn(language).and(formula(outside, outside).not());
    }

    @Override
    boolean passes(Membership test, List<String> members) {
        for (String member : members) {
            if (test.holdsFor(member)) {
                return true;
            }
        }
        return false;
    }

    /** Every member must fail each test that must fail; each test that must pass needs one member for it. */
    @Override
    Choice<List<String>> choose(List<Demand<Membership>> demands, boolean readable) {
        List<String> members = new ArrayList<>();
        List<Demand<Membership>> wanted = new ArrayList<>();
        for (Demand<Membership> demand : demands) {
            if (demand.passes()) {
                wanted.add(demand);
            }
        }
        if (readable || (wanted.isEmpty() && !mayBeEmpty)) {
            Choice<String> single = member(wanted, demands, readable);
            if (single.value() == null && wanted.isEmpty() && !mayBeEmpty) {
                return new Choice<>(null, single.conflict());
            }
            if (single.value() != null && !(wanted.isEmpty() && mayBeEmpty)) {
                members.add(single.value());
            }
        }
        for (Demand<Membership> demand : wanted) {
            if (!passes(demand.test(), members)) {
                Choice<String> member = member(List.of(demand), demands, readable);
                if (member.value() == null) {
                    // Even if the others leave no string at all, an empty set would meet them.
                    List<Formula> conflict = new ArrayList<>(member.conflict());
                    conflict.add(demand.literal());
                    return new Choice<>(null, conflict);
                }
                members.add(member.value());
            }
        }
        return Choice.of(members);
    }

    private Choice<String> member(List<Demand<Membership>> wanted, List<Demand<Membership>> all, boolean readable) {
        List<Membership> memberships = new ArrayList<>();
        List<Formula> literals = new ArrayList<>();
        for (Demand<Membership> demand : wanted) {
            memberships.add(demand.test());
            literals.add(demand.literal());
        }
        for (Demand<Membership> demand : all) {
            if (!demand.passes()) {
                memberships.add(demand.test().negated());
                literals.add(demand.literal());
            }
        }
        return domain.choose(memberships, literals, readable);
    }

    @Override
    @Nullable
    Language hint(Membership test) {
        return test.inside() ? test.language() : null;
    }

    @Override
    List<String> texts(List<String> members) {
        return members;
    }
}
