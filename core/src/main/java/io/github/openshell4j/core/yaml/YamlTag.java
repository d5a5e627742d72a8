package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why a YAML file does not have the shape that its format asks for. */
public enum YamlTag implements Tag {
    /** The file is not exactly one well-formed YAML 1.2 document; fix the syntax at the position shown. */
    MALFORMED_YAML,
    /** The file nests too deeply, or holds too many items or aliases; split or flatten it. */
    YAML_LIMIT,
    /** A map has the same key twice; merge the two or remove one. */
    DUPLICATE_KEY,
    /** A key is not a field of the object that holds it; correct its spelling, move it or remove it. */
    UNKNOWN_FIELD,
    /** A required field is absent; add it. */
    MISSING_FIELD,
    /** A value is null, of another type or out of range; quote strings, and leave numbers and booleans bare. */
    WRONG_TYPE,
    /** A value is not one of the few that its field takes; use one that the help line names. */
    UNKNOWN_VALUE
}
