/* N dining philosophers and a room with N - 1 tickets, as in the Linda program of CheckerTargets.
   The space is a count for each tuple, so whoever comes first gets it. A philosopher begins to eat in the step that takes the
   second fork. Spin checks that neighbours never eat together, and that there is no deadlock. */
#ifndef N
#define N 9
#endif

byte tickets = N - 1;
byte forks[N] = 1;
bit eats[N];

#define me _pid
#define next ((me + 1) % N)

#define lindaIn(copies) copies != 0 -> copies = copies - 1
#define lindaOut(copies) copies = copies + 1

active [N] proctype philosopher() {
think:
    atomic { lindaIn(tickets) }
    atomic { lindaIn(forks[me]) }
    atomic {
        lindaIn(forks[next]);
        eats[me] = 1;
        assert(eats[next] + eats[(me + N - 1) % N] == 0)
    }
    eats[me] = 0;
    lindaOut(forks[me]);
    lindaOut(forks[next]);
    lindaOut(tickets);
    goto think
}
