package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.config.Config;

/** The groups in which findings are reported. The first four can be switched off or ignored. */
public enum Category implements Config.Choice {
    NET,
    FS,
    ENV,
    EXEC,
    /** A declaration that is wrong in itself. */
    DIRECTIVE,
    POLICY,
    /** Code that lint could not check. */
    UNCHECKED;

    static Category of(Activity activity) {
        if (activity instanceof Activity.FileWrite) {
            return FS;
        }
        if (activity instanceof Activity.Variable || activity instanceof Activity.Credential) {
            return ENV;
        }
        return activity instanceof Activity.Subprocess ? EXEC : NET;
    }
}
