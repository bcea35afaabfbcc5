<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.synclab.ui.views.diagram" name="Diagram" icon="icons/diagram.svg"
          class="org.synclab.ui.views.internal.diagram.DiagramView"/>
    <view id="org.synclab.ui.views.events" name="Events" icon="icons/events.svg"
          class="org.synclab.ui.views.internal.EventsView"/>
    <view id="org.synclab.ui.views.variables" name="Variables" icon="icons/variables.svg"
          class="org.synclab.ui.views.internal.VariablesView"/>
    <view id="org.synclab.ui.views.tupleSpace" name="Tuples" icon="icons/tupleSpace.svg"
          class="org.synclab.ui.views.internal.TupleSpaceView"/>
    <view id="org.synclab.ui.views.output" name="Output" icon="icons/output.svg"
          class="org.synclab.ui.views.internal.OutputView"/>
    <view id="org.synclab.ui.views.structure" name="Structure" icon="icons/structure.svg"
          class="org.synclab.ui.views.internal.StructureView"/>
    <view id="org.synclab.ui.views.charts" name="Charts" icon="icons/charts.svg"
          class="org.synclab.ui.views.internal.ChartsView"/>
    <view id="org.synclab.ui.views.history" name="History" icon="icons/history.svg"
          class="org.synclab.ui.views.internal.HistoryView"/>
    <view id="org.synclab.ui.views.sweep" name="Sweep" icon="icons/sweep.svg"
          class="org.synclab.ui.views.internal.sweep.SweepView"/>
  </extension>
</plugin>
