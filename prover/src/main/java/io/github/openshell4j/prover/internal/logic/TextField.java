package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.automata.Language;
import io.github.openshell4j.prover.internal.automata.Membership;
import java.util.ArrayList;
import java.util.List;

/** A field that holds one string. */
public final class TextField extends Field<String, Language> {
    private final TextDomain domain;

    public TextField(Logic logic, TextDomain domain) {
        super(logic);
        this.domain = domain;
    }

    public Formula isIn(Language language) {
        return formula(language, language);
    }

    @Override
    boolean passes(Language test, String value) {
        return test.contains(value);
    }

    @Override
    Choice<String> choose(List<Demand<Language>> demands, boolean readable) {
        List<Membership> memberships = new ArrayList<>(demands.size());
        List<Formula> literals = new ArrayList<>(demands.size());
        for (Demand<Language> demand : demands) {
            memberships.add(new Membership(demand.test(), demand.passes()));
            literals.add(demand.literal());
        }
        return domain.choose(memberships, literals, readable);
    }

    @Override
    Language hint(Language test) {
        return test;
    }

    @Override
    List<String> texts(String value) {
        return List.of(value);
    }
}
