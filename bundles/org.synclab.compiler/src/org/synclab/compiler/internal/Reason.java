package org.synclab.compiler.internal;

/** Why an algorithm may not use something, and what to do instead. */
enum Reason {
    STATICS("a static that can change is memory shared by all sites and all runs."
            + " Make it an instance field, or a constant such as a number, a string or List.of(...)"),
    THREADS("SyncLab runs one handler of a site at a time, so an algorithm needs no threads, locks or waiting."
            + " To act later, set a timer"),
    IO("input and output would be repeated whenever a check or a replay calls the handler."
            + " Use print(...), System.out or note(...) instead"),
    REFLECTION("reflection could reach state that belongs to other sites, or to SyncLab"),
    CLOCK("the system clock differs from run to run, so no run could be replayed. Use a timer or a logical clock"),
    RANDOMNESS("unseeded randomness cannot be replayed or checked. Use the site's random(a, b)"),
    IDENTITY("hash codes may come from an object's address, which differs from run to run."
            + " Compare values, and use a record where you need equals and hashCode"),
    ORDER(
            "the order of its elements differs from run to run. Use a list, or the Tree or LinkedHash kind of set or map"),
    SENDS_SITE("a message leaves its site behind. Put the values that it needs into it, and declare its class static"),
    ENDLESS("an endless stream cannot be stopped when it runs away. Use a loop"),
    SYSTEM("an algorithm must not depend on the machine that runs it, or act on it"),
    REFEREE("an algorithm is judged by the referee of its kind. A new kind of problem needs a plugin"),
    INTERNAL("it belongs to SyncLab's own workings, not to the API for algorithms"),
    UNLISTED("an algorithm may use SyncLab's API and the plain parts of Java:"
            + " numbers, strings, classes, collections, atomics, lambdas and streams");

    private final String explanation;

    Reason(String explanation) {
        this.explanation = explanation;
    }

    String refuse(String what) {
        return what + " is not allowed: " + explanation;
    }
}
