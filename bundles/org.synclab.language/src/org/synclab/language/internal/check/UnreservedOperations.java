package org.synclab.language.internal.check;

import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.language.Observer;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Call;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioFactory;

/** {@code inAll} and {@code readAll} are no reserved words, so only all files together tell them from a proc or a section. */
public final class UnreservedOperations {
    private UnreservedOperations() {}

    /** Turns each call of one that names nothing else into the operation. */
    public static void resolve(FileSet files) {
        resolve(files.main(), files);
        files.used().forEach(file -> resolve(file, files));
    }

    private static void resolve(Scenario file, FileSet files) {
        Set<String> procs = files.procsSeenFrom(file).keySet();
        for (Call call : ScenarioFile.within(file, Call.class)) {
            boolean isSection = call.eContainer() instanceof Call outer
                    && Observer.INSIDE.is(outer.getName())
                    && !procs.contains(outer.getName());
            if (OperationKind.get(call.getName()) instanceof OperationKind kind
                    && !procs.contains(call.getName())
                    && !isSection) {
                Operation operation = ScenarioFactory.eINSTANCE.createOperation();
                operation.setKind(kind);
                operation.getFields().addAll(call.getArguments());
                operation.eAdapters().addAll(call.eAdapters());
                EcoreUtil.replace(call, operation);
            }
        }
    }
}
