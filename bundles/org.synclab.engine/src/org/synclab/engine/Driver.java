package org.synclab.engine;

/**
 * All that a world sees of whoever drives it.
 *
 * @param chooser decides what is open within a step
 * @param agenda learns when steps are due
 * @param journal hears what happens
 */
public record Driver(Chooser chooser, Agenda agenda, Journal journal) {}
