package org.synclab.language.value;

/** The type of {@link Values#NONE}. It is no enum, because a run must not depend on an identity's hash. */
public record NoneValue() {
    /** The name that stands for it wherever nothing else has that name. */
    public static final String NAME = "none";

    @Override
    public String toString() {
        return NAME;
    }
}
