package org.synclab.language;

import java.util.Objects;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.Nullable;

/** Lets any EMF tool load and save {@code *.scenario}. In Eclipse it is registered for that extension. */
public final class ScenarioResourceFactory implements Resource.Factory {
    @Override
    public Resource createResource(@Nullable URI uri) {
        return new ScenarioResource(Objects.requireNonNull(uri));
    }
}
