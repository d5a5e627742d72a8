package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.prover.internal.limit.Deadline;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import io.github.openshell4j.prover.internal.logic.Logic;
import io.github.openshell4j.prover.internal.logic.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Answers one question, site by site. Z3 is loaded only if the subject can reach some site. */
public final class NetworkSearch {
    private final Question question;
    private final Deadline deadline;
    private final Findings findings;
    private boolean needsRealBinaries;

    private NetworkSearch(Question question, Deadline deadline) {
        this.question = question;
        this.deadline = deadline;
        this.findings = new Findings(question);
    }

    public static Answer answer(Question question, Deadline deadline) {
        NetworkSearch search = new NetworkSearch(question, deadline);
        try {
            search.run();
        } catch (Undecidable e) {
            search.findings.note(e);
        } catch (StackOverflowError | OutOfMemoryError e) {
            search.findings.note(
                    new Undecidable(Undecidable.Kind.RESOURCES, "the proof needs more memory than the JVM has"));
        }
        return search.findings.answer(search.needsRealBinaries);
    }

    private void run() {
        deadline.check();
        List<Placed> endpoints = endpoints();
        Stages stages = new Stages(question);
        noteUnsupported(Support.problemWith(stages.hostPatterns()));
        if (endpoints.isEmpty() || endpoints.get(0).view != 0) {
            return;
        }
        Logic logic = new Logic();
        Encoding encoding = new Encoding(logic, deadline);
        Sites sites = new Sites(endpoints, stages.hostPatterns(), question.focus(), encoding.destinations);
        try (Solver solver = new Solver(logic, deadline)) {
            for (int pattern = 0; pattern < sites.size() && !findings.isEnough(); pattern++) {
                deadline.check();
                for (Site site : sites.of(pattern)) {
                    search(site, encoding, stages, solver);
                }
            }
        }
    }

    private void search(Site site, Encoding encoding, Stages stages, Solver solver) {
        for (Site.Local local : site.endpoints()) {
            if (!local.placed().unsupported.isEmpty() || findings.isEnough()) {
                return;
            }
        }
        String problem = Support.problemWith(site);
        if (!problem.isEmpty()) {
            noteUnsupported(problem);
            return;
        }
        try {
            Setting setting = Setting.of(encoding, site, false);
            SiteSearch search = new SiteSearch(setting, question, solver);
            search.report(findings);
            stages.compare(setting, search.subject, solver, findings);
            if (!needsRealBinaries && findings.isClean() && linksMayMatter(site)) {
                needsRealBinaries = !new SiteSearch(Setting.of(encoding, site, true), question, solver).isClosed();
            }
        } catch (Undecidable e) {
            if (e.kind() != Undecidable.Kind.RESOURCES && e.kind() != Undecidable.Kind.WITNESS) {
                throw e;
            }
            findings.note(e); // another site may still have a counterexample
        }
    }

    /** Whether an exact binary meets a glob, or is relative and so matches nothing unless it is resolved. */
    private static boolean linksMayMatter(Site site) {
        boolean exact = false;
        boolean glob = false;
        for (Site.Local local : site.endpoints()) {
            for (String binary : local.placed().binaries) {
                exact |= !binary.contains("*");
                glob |= (binary.contains("*") || !binary.startsWith("/")) && !Vocabulary.isEveryBinary(binary);
            }
        }
        return exact && glob;
    }

    private List<Placed> endpoints() {
        List<Placed> endpoints = new ArrayList<>();
        List<View> views = question.views();
        for (int view = 0; view < views.size(); view++) {
            for (Map.Entry<String, NetworkRule> rule :
                    views.get(view).policy().rules().entrySet()) {
                for (int i = 0; i < rule.getValue().endpoints().size(); i++) {
                    Placed placed = new Placed(view, endpoints.size(), views.get(view), rule.getKey(), i);
                    endpoints.add(placed);
                    if (!placed.unsupported.isEmpty()) {
                        noteUnsupported("in rule `" + rule.getKey() + "`, " + placed.unsupported);
                    }
                }
            }
        }
        return endpoints;
    }

    private void noteUnsupported(String problem) {
        if (!problem.isEmpty()) {
            findings.note(new Undecidable(Undecidable.Kind.UNSUPPORTED, problem));
        }
    }
}
