package plugin.snapshots;

import java.util.Collections;
import java.util.List;
import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A branch of a bank, which goes on sending money to its neighbours while a snapshot is taken. */
@Solves(SnapshotReferee.class)
public abstract class BankSite extends Site {
    private static final int OPENING_BALANCE = 100;
    private static final int GREATEST_AMOUNT = 9;

    record Asked() implements Message {}

    record Paid(int amount, boolean more) implements Message {}

    record Withheld() implements Message {}

    record Deposited(int from, int amount) implements Message {}

    record Recorded(int balance) implements Message {}

    record InTransit(int from, int amount) implements Message {}

    record Finished() implements Message {}

    private final RefereeLink referee = linkToReferee(this::follow);
    private int balance = OPENING_BALANCE;
    private int payments;
    private int payee;

    /** Called at an initiator when a snapshot is wanted. It may have joined one already. */
    protected abstract void onSnapshot();

    /** Called when the bank sends money. The handler must {@link #pay}. */
    protected abstract void onTransfer(int to, int amount);

    /** The sites to which this one can send, in order. */
    protected final List<Integer> neighbours() {
        return options().neighbours(id());
    }

    /** The sites that can send to this one, in order. */
    protected final List<Integer> senders() {
        return others().stream()
                .filter(other -> Collections.binarySearch(options().neighbours(other), id()) >= 0)
                .toList();
    }

    /** Takes the amount of the current transfer from the balance, and sends this message with it to the payee. */
    protected final void pay(Message message) {
        int to = payee;
        if (to == 0) {
            throw new IllegalStateException("pay once for each transfer, in its handler");
        }
        int amount = amount();
        payee = 0;
        payments++;
        balance -= amount;
        referee.jointly(() -> {
            referee.report(new Paid(amount, payments < options().integer("transfers")));
            send(to, message);
        });
    }

    /** Adds to the balance some money that has arrived from that site. */
    protected final void deposit(int from, int amount) {
        balance += amount;
        referee.report(new Deposited(from, amount));
    }

    /** Puts the balance, as it is now, into the snapshot. */
    protected final void recordBalance() {
        referee.report(new Recorded(balance));
    }

    /** Puts into the snapshot some money that was on its way here from that site. */
    protected final void recordInTransit(int from, int amount) {
        referee.report(new InTransit(from, amount));
    }

    /** Declares that this site's part of the snapshot is complete. */
    protected final void finish() {
        referee.report(new Finished());
    }

    private int amount() {
        return 1 + (id() + payments) % GREATEST_AMOUNT;
    }

    private void follow(String verb) {
        if (verb.equals("snapshot")) {
            referee.report(new Asked());
            onSnapshot();
            return;
        }
        List<Integer> near = neighbours();
        payee = near.get(random(0, near.size() - 1));
        onTransfer(payee, amount());
        if (payee != 0) {
            referee.report(new Withheld());
        }
    }
}
