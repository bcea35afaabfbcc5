package org.synclab.ui.editor.internal.form;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.model.Scenario;

/** Finds an object again in the next model that is read from the text, by its path from the root. */
final class Address {
    private Address() {}

    static String of(EObject object) {
        return EcoreUtil.getRelativeURIFragmentPath(EcoreUtil.getRootContainer(object), object);
    }

    static Optional<EObject> find(Scenario model, String address) {
        try {
            return Optional.ofNullable(address.isEmpty() ? model : EcoreUtil.getEObject(model, address));
        } catch (IllegalArgumentException e) {
            // Something of another type stands on the path now.
            return Optional.empty();
        }
    }
}
