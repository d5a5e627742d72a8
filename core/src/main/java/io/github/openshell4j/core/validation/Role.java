package io.github.openshell4j.core.validation;

/** What a policy is for, which decides two of the rules that bind it. */
public enum Role {
    /** Written to be given to a sandbox. */
    AUTHORED,
    /** As a sandbox enforces it, so it may hold the rules that providers add. */
    EFFECTIVE,
    /** One side of a proof. It may hold providers' rules, and may name root so that the proof can report it. */
    COMPARED
}
