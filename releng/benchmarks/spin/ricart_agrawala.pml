/* Ricart-Agrawala: each of N sites enters once. Links are FIFO, and a handler is one step.
   Spin checks that nobody has company inside, and that all have been served when nothing can move. */
#ifndef N
#define N 4
#endif
#if N < 2 || N > 4
#error "N must be 2, 3 or 4"
#endif

#define me _pid

/* A request is its stamp, which is at least 1. */
#define REPLY 0
#define precedes(stampA, a, stampB, b) (stampA < stampB || (stampA == stampB && a < b))

mtype = { idle, waiting, inside, served };

/* A link holds at most one request and one reply. */
typedef Inbox { chan from[N] = [2] of { byte } };
Inbox inbox[N];
mtype phase[N] = idle;

/* Sends to the sites whose bits are set. */
inline send(sites, what) {
    for (other : 0 .. N - 1) {
        if
        :: (sites) & (1 << other) -> inbox[other].from[me] ! what
        :: else
        fi
    }
    other = 0
}

inline handle(sender) {
    inbox[me].from[sender] ? message;
    if
    :: message == REPLY -> awaited = awaited & ~(1 << sender)
    :: else ->
        if
        :: message > clock -> clock = message
        :: else
        fi;
        if
        :: phase[me] == inside || (phase[me] == waiting && precedes(stamp, me, message, sender)) ->
            deferred = deferred | (1 << sender)
        :: else -> inbox[sender].from[me] ! REPLY
        fi
    fi;
    message = 0
}

inline assertOthers(condition) {
    for (other : 0 .. N - 1) { assert(other == me || condition) }
    other = 0
}

active [N] proctype site() {
    byte clock, stamp, awaited, deferred;
    /* These two are 0 between steps, so that they tell no states apart. */
    byte message, other;
    do
    :: atomic {
        phase[me] == idle -> phase[me] = waiting;
        clock++;
        stamp = clock;
        awaited = (1 << N) - 1 - (1 << me);
        send(awaited, stamp)
    }
    :: atomic { handle(0) }
    :: atomic { handle(1) }
#if N > 2
    :: atomic { handle(2) }
#endif
#if N > 3
    :: atomic { handle(3) }
#endif
    :: atomic { phase[me] == waiting && awaited == 0 -> phase[me] = inside; assertOthers(phase[other] != inside) }
    :: atomic { phase[me] == inside -> phase[me] = served; stamp = 0; send(deferred, REPLY); deferred = 0 }
    :: atomic { timeout -> assert(phase[me] == served) }
    od
}
