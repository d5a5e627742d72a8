package io.github.openshell4j.cli.image;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why an image could not be inspected. */
public enum ImageTag implements Tag {
    /** Neither {@code docker} nor {@code podman} is on the PATH: install one, or pass {@code --image-inspect}. */
    NO_CONTAINER_ENGINE,
    /** The engine refused or gave unusable output: check that it runs and that the image has been built or pulled. */
    IMAGE_INSPECTION_FAILED,
    /** The temporary container could not be removed: remove it with the command in the message. */
    CONTAINER_LEFT_BEHIND
}
