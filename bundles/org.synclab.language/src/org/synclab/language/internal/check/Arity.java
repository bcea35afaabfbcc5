package org.synclab.language.internal.check;

import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Positions;

/** Words the error for a wrong number of arguments, the same for every sort of call. */
public final class Arity {
    private Arity() {}

    /** The error at a call's name. */
    public static Diagnostic mismatch(EObject call, String signature, int wanted, int given) {
        String count = wanted == 1 ? "1 argument" : (wanted == 0 ? "no" : wanted) + " arguments";
        return Diagnostic.error(Positions.ofName(call), signature + " takes " + count + ", not " + given);
    }
}
