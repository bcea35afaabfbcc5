package org.synclab.language.internal.check;

import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Positions;

/** Words the errors about calls, which are the same whether a check or the expression compiler finds them. */
public final class Calls {
    /** About {@code random} outside Linda code. */
    public static final String RANDOM_ELSEWHERE =
            "only a process can use 'random'; for a duration, write a range such as 1..10";

    private Calls() {}

    /** About a wrong number of arguments, at the call's name. */
    public static Diagnostic mismatch(EObject call, String signature, int wanted, int given) {
        String count = wanted == 1 ? "1 argument" : (wanted == 0 ? "no" : wanted) + " arguments";
        return Diagnostic.error(Positions.ofName(call), signature + " takes " + count + ", not " + given);
    }
}
