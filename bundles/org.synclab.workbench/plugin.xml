<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.synclab.workbench.internal.app.Application"/>
    </application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.synclab.workbench.application" name="SyncLab">
      <property name="appName" value="SyncLab"/>
      <property name="windowImages" value="icons/synclab.svg"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/all.css"/>
    <stylesheet uri="css/light.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_default"/>
    </stylesheet>
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.synclab.workbench.edit" name="Edit" class="org.synclab.workbench.internal.app.Layouts"/>
    <perspective id="org.synclab.workbench.sweeps" name="Sweep" class="org.synclab.workbench.internal.app.Layouts"/>
    <perspective id="org.synclab.workbench.start" name="Start" class="org.synclab.workbench.internal.app.Layouts"/>
    <perspective id="org.synclab.workbench.results" name="Results" class="org.synclab.workbench.internal.app.Layouts"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.synclab.workbench.welcome" name="Welcome" icon="icons/examples.svg"
        class="org.synclab.workbench.internal.start.WelcomeView"/>
    <view id="org.synclab.workbench.lab" name="Lab" icon="icons/test.svg"
        class="org.synclab.workbench.internal.lab.LabView"/>
    <view id="org.synclab.workbench.manual" name="Manual" icon="icons/manual.svg"
        class="org.synclab.workbench.internal.manual.ManualView"/>
    <view id="org.synclab.workbench.files" name="Files" icon="icons/folder.svg"
        class="org.synclab.workbench.internal.files.FilesView"/>
    <view id="org.synclab.workbench.result" name="Result" icon="icons/result.svg"
        class="org.synclab.workbench.internal.run.ResultView"/>
    <view id="org.synclab.workbench.stepper" name="Stepper" icon="icons/step.svg"
        class="org.synclab.workbench.internal.step.StepperView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.synclab.workbench.welcome" name="Examples"/>
    <command id="org.synclab.workbench.mode.edit" name="Edit Mode" defaultHandler="org.synclab.workbench.internal.app.ViewHandler"/>
    <command id="org.synclab.workbench.mode.results" name="Results Mode" defaultHandler="org.synclab.workbench.internal.app.ViewHandler"/>
    <command id="org.synclab.workbench.mode.sweep" name="Sweep Mode" defaultHandler="org.synclab.workbench.internal.app.ViewHandler"/>
    <command id="org.synclab.workbench.preferences" name="Preferences" defaultHandler="org.synclab.workbench.internal.app.ViewHandler"/>
    <command id="org.synclab.workbench.open" name="Open File">
      <commandParameter id="file" name="The file, in place of a dialog" optional="true"/>
    </command>
    <command id="org.synclab.workbench.save" name="Save"/>
    <command id="org.synclab.workbench.openFolder" name="Open Folder"/>
    <command id="org.synclab.workbench.newScenario" name="New Scenario"/>
    <command id="org.synclab.workbench.newAlgorithm" name="New Algorithm"/>
    <command id="org.synclab.workbench.algorithmSource" name="Open Built-in Algorithm"/>
    <command id="org.synclab.workbench.saveTrace" name="Save Trace">
      <commandParameter id="file" name="The file, in place of a dialog" optional="true"/>
    </command>
    <command id="org.synclab.workbench.openLab" name="Open Lab">
      <commandParameter id="file" name="The folder, in place of a dialog" optional="true"/>
    </command>
    <command id="org.synclab.workbench.testLab" name="Test the Lab"/>
    <command id="org.synclab.workbench.handIn" name="Hand In">
      <commandParameter id="file" name="The zip, in place of a dialog" optional="true"/>
    </command>
    <command id="org.synclab.workbench.exportXmi" name="Export Scenario as XMI"/>
    <command id="org.synclab.workbench.run" name="Run"/>
    <command id="org.synclab.workbench.runAnother" name="Run with Another Seed"/>
    <command id="org.synclab.workbench.step" name="Step"/>
    <command id="org.synclab.workbench.check" name="Check"/>
    <command id="org.synclab.workbench.assumptions" name="Find Assumptions"/>
    <command id="org.synclab.workbench.test" name="Test"/>
    <command id="org.synclab.workbench.stop" name="Stop"/>
    <command id="org.synclab.workbench.back" name="Step Back"/>
    <command id="org.synclab.workbench.restart" name="Step Back to the Start"/>
    <command id="org.synclab.workbench.saveSteps" name="Save the Steps as a Trace"/>
    <command id="org.synclab.workbench.random" name="Take a Random Step"/>
    <command id="org.synclab.workbench.play" name="Play or Pause"/>
    <command id="org.synclab.workbench.branch" name="Branch from Selected Event"/>
    <command id="org.synclab.workbench.checkFromHere" name="Check from Here"/>
    <command id="org.synclab.workbench.lectureHall" name="Lecture Hall"/>
    <command id="org.synclab.workbench.theme" name="Dark or Light"/>
    <command id="org.synclab.workbench.resetLayout" name="Reset Layout"/>
    <command id="org.synclab.workbench.tour" name="Manual"/>
    <command id="org.synclab.workbench.api" name="API Reference"/>
    <command id="org.synclab.workbench.about" name="About SyncLab"/>
    <command id="org.synclab.workbench.show" name="Show View">
      <commandParameter id="view" name="view"/>
    </command>
    <command id="org.synclab.workbench.read" name="Read a Page of the Manual">
      <commandParameter id="page" name="page"/>
    </command>
    <command id="org.synclab.workbench.exportTrace" name="Export Trace">
      <commandParameter id="format" name="format"/>
    </command>
  </extension>

  <!-- The variables are those of WindowState. -->
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.synclab.workbench.newScenario" class="org.synclab.workbench.internal.app.FileHandler"/>
    <handler commandId="org.synclab.workbench.newAlgorithm" class="org.synclab.workbench.internal.app.FileHandler"/>
    <handler commandId="org.synclab.workbench.open" class="org.synclab.workbench.internal.app.FileHandler"/>
    <handler commandId="org.synclab.workbench.openFolder" class="org.synclab.workbench.internal.app.FileHandler"/>
    <handler commandId="org.synclab.workbench.algorithmSource" class="org.synclab.workbench.internal.app.FileHandler"/>
    <handler commandId="org.synclab.workbench.save" class="org.synclab.workbench.internal.app.FileHandler">
      <enabledWhen><with variable="synclab.hasEditor"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.saveTrace" class="org.synclab.workbench.internal.app.FileHandler">
      <enabledWhen><with variable="synclab.hasTrace"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.exportTrace" class="org.synclab.workbench.internal.app.FileHandler">
      <enabledWhen><with variable="synclab.hasTrace"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.exportXmi" class="org.synclab.workbench.internal.app.FileHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.openLab" class="org.synclab.workbench.internal.lab.LabHandler"/>
    <handler commandId="org.synclab.workbench.testLab" class="org.synclab.workbench.internal.lab.LabHandler">
      <enabledWhen><with variable="synclab.hasLab"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.handIn" class="org.synclab.workbench.internal.lab.LabHandler">
      <enabledWhen><with variable="synclab.hasLab"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.show" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.welcome" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.lectureHall" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.theme" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.resetLayout" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.tour" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.read" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.api" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.about" class="org.synclab.workbench.internal.app.ViewHandler"/>
    <handler commandId="org.synclab.workbench.run" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.runAnother" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.check" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.assumptions" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.test" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.stop" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen>
        <or>
          <with variable="synclab.busy"><equals value="true"/></with>
          <with variable="synclab.playing"><equals value="true"/></with>
        </or>
      </enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.step" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.scenario"><instanceof value="java.nio.file.Path"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.branch" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.hasTrace"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.back" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.canStepBack"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.restart" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.canStepBack"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.random" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.canStepOn"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.play" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.canStepOn"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.checkFromHere" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.canStepOn"><equals value="true"/></with></enabledWhen>
    </handler>
    <handler commandId="org.synclab.workbench.saveSteps" class="org.synclab.workbench.internal.step.RunHandler">
      <enabledWhen><with variable="synclab.stepping"><equals value="true"/></with></enabledWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.synclab.workbench.keys" name="SyncLab" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F1" commandId="org.synclab.workbench.tour" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F4" commandId="org.synclab.workbench.welcome" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+M2+1" commandId="org.synclab.workbench.mode.edit" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+M2+2" commandId="org.synclab.workbench.welcome" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+M2+3" commandId="org.synclab.workbench.mode.results" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+M2+4" commandId="org.synclab.workbench.mode.sweep" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F5" commandId="org.synclab.workbench.run" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+F5" commandId="org.synclab.workbench.runAnother" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M2+F5" commandId="org.synclab.workbench.stop" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F6" commandId="org.synclab.workbench.step" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M2+F6" commandId="org.synclab.workbench.branch" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F7" commandId="org.synclab.workbench.check" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M2+F7" commandId="org.synclab.workbench.checkFromHere" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F8" commandId="org.synclab.workbench.test" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F9" commandId="org.synclab.workbench.random" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M2+F9" commandId="org.synclab.workbench.back" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+F9" commandId="org.synclab.workbench.play" schemeId="org.synclab.workbench.keys"/>
    <key sequence="F11" commandId="org.synclab.workbench.lectureHall" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M2+F11" commandId="org.synclab.workbench.theme" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+N" commandId="org.synclab.workbench.newScenario" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+S" commandId="org.synclab.workbench.save" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+O" commandId="org.synclab.workbench.open" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+M2+O" commandId="org.synclab.workbench.openFolder" schemeId="org.synclab.workbench.keys"/>
    <key sequence="M1+M2+T" commandId="org.synclab.workbench.saveTrace" schemeId="org.synclab.workbench.keys"/>
    <!-- Keys of the Eclipse IDE that would lead to projects, builds and other things that do not exist here. -->
    <key sequence="M1+3" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+B" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+R" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+L" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+N" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+W" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+CR" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+F8" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F8" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q Q" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q X" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q O" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.synclab.menu.file?after=first">
      <command commandId="org.synclab.workbench.newScenario" label="New Scenario…" mnemonic="N"/>
      <command commandId="org.synclab.workbench.newAlgorithm" label="New Algorithm…" mnemonic="A"/>
      <separator name="group1" visible="true"/>
      <command commandId="org.synclab.workbench.open" label="Open File…" mnemonic="O"/>
      <command commandId="org.synclab.workbench.openFolder" label="Open Folder…" mnemonic="F"/>
      <command commandId="org.synclab.workbench.openLab" label="Open Lab…"/>
      <menu id="org.synclab.menu.recent" label="Open Recent" mnemonic="R">
        <dynamic id="org.synclab.workbench.recent" class="org.synclab.workbench.internal.files.RecentMenu"/>
      </menu>
      <command commandId="org.synclab.workbench.algorithmSource" label="Open Built-in Algorithm…" mnemonic="B"/>
      <separator name="group2" visible="true"/>
      <command commandId="org.synclab.workbench.save" label="Save" mnemonic="S" icon="icons/save.svg"/>
      <command commandId="org.eclipse.ui.file.saveAs" label="Save As…" mnemonic="v"/>
      <command commandId="org.eclipse.ui.file.saveAll" label="Save All" mnemonic="l"/>
      <command commandId="org.eclipse.ui.file.close" label="Close" mnemonic="C"/>
      <separator name="group3" visible="true"/>
      <command commandId="org.synclab.workbench.saveTrace" label="Save Trace…" mnemonic="T"/>
      <command commandId="org.synclab.workbench.handIn" label="Hand In…" mnemonic="H"/>
      <menu id="org.synclab.menu.export" label="Export" mnemonic="E">
        <command commandId="org.synclab.workbench.exportTrace" label="Diagram as SVG…" mnemonic="D">
          <parameter name="format" value="SVG"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Diagram as PNG…" mnemonic="P">
          <parameter name="format" value="PNG"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Diagram as TikZ…" mnemonic="T">
          <parameter name="format" value="TIKZ"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Report as HTML…" mnemonic="R">
          <parameter name="format" value="REPORT"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Page to Step Through…" mnemonic="S">
          <parameter name="format" value="INTERACTIVE"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Steps and Variables as Markdown…" mnemonic="M">
          <parameter name="format" value="MARKDOWN"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Events as CSV…" mnemonic="E">
          <parameter name="format" value="CSV"/>
        </command>
        <command commandId="org.synclab.workbench.exportTrace" label="Log for ShiViz…" mnemonic="L">
          <parameter name="format" value="SHIVIZ"/>
        </command>
        <separator name="group4" visible="true"/>
        <command commandId="org.synclab.workbench.exportXmi" label="Scenario as XMI…" mnemonic="X"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.file?after=last">
      <command commandId="org.synclab.workbench.preferences" label="Preferences…" mnemonic="P"/>
      <command commandId="org.eclipse.ui.file.exit" label="Exit" mnemonic="x"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.edit?after=first">
      <command commandId="org.eclipse.ui.edit.undo" label="Undo" mnemonic="U"/>
      <command commandId="org.eclipse.ui.edit.redo" label="Redo" mnemonic="R"/>
      <separator name="group6" visible="true"/>
      <command commandId="org.eclipse.ui.edit.cut" label="Cut" mnemonic="t"/>
      <command commandId="org.eclipse.ui.edit.copy" label="Copy" mnemonic="C"/>
      <command commandId="org.eclipse.ui.edit.paste" label="Paste" mnemonic="P"/>
      <command commandId="org.eclipse.ui.edit.selectAll" label="Select All" mnemonic="A"/>
      <separator name="group7" visible="true"/>
      <command commandId="org.eclipse.ui.edit.findReplace" label="Find and Replace…" mnemonic="F"/>
      <command commandId="org.eclipse.ui.edit.text.goto.line" label="Go to Line…" mnemonic="G"/>
      <command commandId="org.eclipse.ui.edit.text.contentAssist.proposals" label="Complete" mnemonic="o"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.run?after=first">
      <command commandId="org.synclab.workbench.run" label="Run" mnemonic="R" icon="icons/run.svg"/>
      <command commandId="org.synclab.workbench.runAnother" label="Run with Another Seed" mnemonic="A" icon="icons/dice.svg"/>
      <command commandId="org.synclab.workbench.check" label="Check All Schedules" mnemonic="C" icon="icons/check.svg"/>
      <command commandId="org.synclab.workbench.test" label="Test Expectations" mnemonic="T" icon="icons/test.svg"/>
      <command commandId="org.synclab.workbench.assumptions" label="Find Assumptions" mnemonic="F"/>
      <command commandId="org.synclab.workbench.testLab" label="Test the Lab" mnemonic="L"/>
      <command commandId="org.synclab.workbench.stop" label="Stop" mnemonic="o" icon="icons/stop.svg"/>
      <separator name="group8" visible="true"/>
      <command commandId="org.synclab.workbench.step" label="Step by Hand" mnemonic="S" icon="icons/step.svg"/>
      <command commandId="org.synclab.workbench.branch" label="Branch from Selected Event" mnemonic="E" icon="icons/branch.svg"/>
      <command commandId="org.synclab.workbench.random" label="Take a Random Step" mnemonic="d"/>
      <command commandId="org.synclab.workbench.back" label="Step Back" mnemonic="B" icon="icons/back.svg"/>
      <command commandId="org.synclab.workbench.restart" label="Back to the Start" mnemonic="k" icon="icons/restart.svg"/>
      <command commandId="org.synclab.workbench.play" label="Play or Pause" mnemonic="P"/>
      <command commandId="org.synclab.workbench.checkFromHere" label="Check from Here" mnemonic="H"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.view?after=first">
      <command commandId="org.synclab.workbench.mode.edit" label="Editor Alone" mnemonic="i"/>
      <command commandId="org.synclab.workbench.mode.results" label="All Results" mnemonic="n"/>
      <command commandId="org.synclab.workbench.show" label="Welcome and Examples" mnemonic="W">
        <parameter name="view" value="org.synclab.workbench.welcome"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Lab" mnemonic="b">
        <parameter name="view" value="org.synclab.workbench.lab"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Files" mnemonic="F">
        <parameter name="view" value="org.synclab.workbench.files"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Problems" mnemonic="P">
        <parameter name="view" value="org.synclab.ui.editor.problems"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Outline" mnemonic="l">
        <parameter name="view" value="org.eclipse.ui.views.ContentOutline"/>
      </command>
      <separator name="group9" visible="true"/>
      <command commandId="org.synclab.workbench.show" label="Diagram" mnemonic="D">
        <parameter name="view" value="org.synclab.ui.views.diagram"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Result" mnemonic="R">
        <parameter name="view" value="org.synclab.workbench.result"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Stepper" mnemonic="S">
        <parameter name="view" value="org.synclab.workbench.stepper"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Events" mnemonic="E">
        <parameter name="view" value="org.synclab.ui.views.events"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Output" mnemonic="O">
        <parameter name="view" value="org.synclab.ui.views.output"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="History" mnemonic="H">
        <parameter name="view" value="org.synclab.ui.views.history"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Charts" mnemonic="C">
        <parameter name="view" value="org.synclab.ui.views.charts"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Variables" mnemonic="V">
        <parameter name="view" value="org.synclab.ui.views.variables"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Structure" mnemonic="u">
        <parameter name="view" value="org.synclab.ui.views.structure"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Tuples" mnemonic="T">
        <parameter name="view" value="org.synclab.ui.views.tupleSpace"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.view?after=last">
      <command commandId="org.synclab.workbench.lectureHall" label="Lecture Hall Size" mnemonic="a" icon="icons/enlarge.svg"/>
      <command commandId="org.synclab.workbench.theme" label="Dark or Light" mnemonic="k" icon="icons/theme.svg"/>
      <command commandId="org.eclipse.ui.window.maximizePart" label="Maximise or Restore View" mnemonic="M"/>
      <command commandId="org.synclab.workbench.resetLayout" label="Reset Layout" mnemonic="y"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.tools?after=first">
      <command commandId="org.synclab.workbench.show" label="Parameter Sweep" mnemonic="S">
        <parameter name="view" value="org.synclab.ui.views.sweep"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Served Tuple Space" mnemonic="T">
        <parameter name="view" value="org.synclab.ui.space.view"/>
      </command>
      <command commandId="org.synclab.workbench.show" label="Server Models" mnemonic="M">
        <parameter name="view" value="org.synclab.ui.servers.view"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.help?after=first">
      <command commandId="org.synclab.workbench.tour" label="Manual" mnemonic="M" icon="icons/manual.svg"/>
      <command commandId="org.synclab.workbench.read" label="First Lab in Ten Minutes" mnemonic="F">
        <parameter name="page" value="first-lab.md"/>
      </command>
      <command commandId="org.synclab.workbench.read" label="Scenario Language" mnemonic="L">
        <parameter name="page" value="language.md"/>
      </command>
      <command commandId="org.synclab.workbench.api" label="API Reference" mnemonic="R"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.synclab.menu.help?after=last">
      <command commandId="org.synclab.workbench.about" label="About SyncLab" mnemonic="A"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.synclab.ui.views.diagram">
      <command commandId="org.synclab.workbench.branch" label="Branch from Here" mnemonic="B" icon="icons/branch.svg"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.synclab.ui.views.events">
      <command commandId="org.synclab.workbench.branch" label="Branch from Here" mnemonic="B" icon="icons/branch.svg"/>
    </menuContribution>
  </extension>
</plugin>
