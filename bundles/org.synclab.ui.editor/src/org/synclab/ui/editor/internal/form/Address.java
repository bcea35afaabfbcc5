package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Declaration;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Scenario;
import org.synclab.model.Statement;
import org.synclab.ui.editor.internal.assist.ModelLabels;

/** Finds an object again in the next model that is read from the text, by its path from the root. */
final class Address {
    private Address() {}

    static String of(EObject object) {
        return EcoreUtil.getRelativeURIFragmentPath(EcoreUtil.getRootContainer(object), object);
    }

    /** Where a model has one declaration or statement more than an earlier one, if it does. */
    static Optional<String> ofAddition(Scenario before, Scenario after) {
        List<EObject> old = lines(before);
        List<EObject> now = lines(after);
        return IntStream.range(0, now.size() > old.size() ? now.size() : 0)
                .filter(i -> i == old.size() || !ModelLabels.of(old.get(i)).equals(ModelLabels.of(now.get(i))))
                .mapToObj(i -> of(now.get(i)))
                .findFirst();
    }

    private static List<EObject> lines(Scenario model) {
        return ScenarioFile.within(model, EObject.class).stream()
                .filter(each ->
                        each instanceof Declaration || each instanceof ProtocolMember || each instanceof Statement)
                .toList();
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
