package org.synclab.language.internal.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Variables;
import org.synclab.language.value.NoneValue;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.Break;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.If;
import org.synclab.model.Loop;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.Parameter;
import org.synclab.model.Return;
import org.synclab.model.Statement;
import org.synclab.model.While;

/**
 * Warns where a bare {@code x} in a template was probably meant as {@code x=}: it binds a parameter, the variable of a
 * {@code for} around it, or a variable that was assigned a value that nothing has read since.
 */
final class ForgottenEquals {
    private final Set<String> params;
    private final Set<String> parameters;
    private final Report report;
    private final Deque<String> counters = new ArrayDeque<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** The variables, by number, whose assigned value is still unread at this point. */
    private BitSet unread = new BitSet();

    private List<BitSet> atBreaks = new ArrayList<>();
    private boolean repeating;

    ForgottenEquals(Set<String> params, List<Parameter> parameters, Report report) {
        this.params = params;
        this.parameters = parameters.stream().map(Parameter::getName).collect(Collectors.toSet());
        this.report = report;
    }

    /** Follows a block, and says whether its end can be reached. */
    boolean block(Block block) {
        boolean goesOn = true;
        for (Statement statement : block.getStatements()) {
            goesOn &= statement(statement);
        }
        return goesOn;
    }

    private boolean statement(Statement statement) {
        switch (statement) {
            case If choice -> {
                return choice(choice);
            }
            case While loop -> loop(loop.getBody(), loop.getCondition());
            case Loop loop -> loop(loop.getBody(), null);
            case For loop -> {
                visit(loop.getFrom());
                visit(loop.getTo());

                counted(loop.getName(), loop.getBody());
            }
            case ForEach loop -> {
                visit(loop.getDomain());
                counted(loop.getName(), loop.getBody());
            }
            case Break leave -> atBreaks.add(copy());
            case Assignment assignment -> {
                assignment.eContents().forEach(this::visit);
                unread.set(number(assignment.getName()));
            }
            default -> {
                for (EObject part : statement.eContents()) {
                    if (part instanceof Block body) {
                        return block(body);
                    }
                    visit(part);
                }
            }
        }
        return !(statement instanceof Break || statement instanceof Return);
    }

    private void counted(String counter, Block body) {
        unread.clear(number(counter));
        counters.push(counter);
        loop(body, null);
        counters.pop();
    }

    private boolean choice(If choice) {
        BitSet before = copy();
        List<BitSet> ends = new ArrayList<>();
        for (Branch branch : choice.getBranches()) {
            visit(branch.getCondition());
            BitSet skipped = copy();
            if (block(branch.getBody())) {
                ends.add(unread);
            }
            unread = skipped;
        }
        if (choice.getOtherwise() == null || block(choice.getOtherwise())) {
            ends.add(unread);
        }
        join(before, ends);
        return !ends.isEmpty();
    }

    /** Goes round twice, since the end of one round comes before the start of the next. */
    private void loop(Block body, @Nullable Expression condition) {
        BitSet before = copy();
        List<BitSet> outerBreaks = atBreaks;
        boolean wasRepeating = repeating;
        atBreaks = new ArrayList<>();
        boolean goesOn = round(body, condition);
        if (goesOn && !wasRepeating) {
            repeating = true;
            round(body, condition);
            repeating = false;
        }
        if (goesOn && !(body.eContainer() instanceof Loop)) {
            if (condition != null) {
                visit(condition);
            }
            atBreaks.add(unread);
        }
        join(before, atBreaks);
        atBreaks = outerBreaks;
    }

    private boolean round(Block body, @Nullable Expression condition) {
        if (condition != null) {
            visit(condition);
        }
        return block(body);
    }

    /** Where paths meet, an old value counts as read if any path read it, and a new one as unread if any left it so. */
    private void join(BitSet before, List<BitSet> ends) {
        BitSet old = (BitSet) before.clone();
        BitSet fresh = new BitSet();
        for (BitSet end : ends) {
            old.and(end);
            fresh.or(end);
        }
        fresh.andNot(before);
        fresh.or(old);
        unread = fresh;
    }

    private void visit(EObject part) {
        if (part instanceof NameRef || part instanceof CurrentValue) {
            unread.clear(number(((Named) part).getName()));
            return;
        }
        List<EObject> binders = new ArrayList<>();
        for (EObject child : part.eContents()) {
            if (Variables.setBy(child, params) == null) {
                visit(child);
            } else {
                binders.add(child);
            }
        }
        binders.forEach(this::bind);
    }

    private void bind(EObject field) {
        String name = Objects.requireNonNull(Variables.setBy(field, params));
        if (field instanceof NameRef) {
            if (name.equals(NoneValue.NAME)) {
                report.add(Diagnostic.warning(
                                field,
                                "this field matches anything, and sets a variable called none; to match none, write (none)")
                        .withReplacement("(none)"));
            } else if (parameters.contains(name)) {
                warn(field, name, "the parameter '" + name + "'");
            } else if (counters.contains(name)) {
                warn(field, name, "the loop's counter '" + name + "'");
            } else if (unread.get(number(name))) {
                warn(field, name, "'" + name + "', whose assigned value nothing has read");
            }
        }
        unread.clear(number(name));
    }

    private void warn(EObject field, String name, String victim) {
        report.add(Diagnostic.warning(
                        field,
                        "this field does not compare, it overwrites " + victim + "; did you mean `" + name + "=`?")
                .withReplacement(name + "="));
    }

    private int number(String variable) {
        return numbers.computeIfAbsent(variable, name -> numbers.size());
    }

    private BitSet copy() {
        return (BitSet) unread.clone();
    }
}
