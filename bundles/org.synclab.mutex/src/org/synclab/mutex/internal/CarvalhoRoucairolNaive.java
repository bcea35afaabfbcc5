package org.synclab.mutex.internal;

import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;

@Algorithm(
        id = "carvalho-roucairol-naive",
        title = "Carvalho-Roucairol without asking back",
        description = "A site asks once for the permissions that it lacks, and for no others.",
        flaw = "A waiting site that gives a permission away never asks for it back, and waits for ever.",
        cost = "0 to 2(N − 1) messages per entry",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class CarvalhoRoucairolNaive extends CarvalhoRoucairol {
    @Override
    void askBack(int site) {
        // The flaw: the other site does not know that this one needs the permission.
    }
}
