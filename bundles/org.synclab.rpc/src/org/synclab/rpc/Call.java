package org.synclab.rpc;

/**
 * One call, as the lab hands it to a client. The client's messages carry it to a server, which executes it.
 *
 * @param client which client makes it, from 1; this is not the client's site number
 * @param number which of that client's calls it is, from 1, counting on after a crash
 * @param argument the block for {@code read-at}, the expected value for {@code set-if}, and otherwise 0
 */
public record Call(int client, int number, int argument) {
    @Override
    public String toString() {
        return "client " + client + " call " + number;
    }
}
