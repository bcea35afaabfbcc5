<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.synclab.ui.editor.scenario" name="Scenario Editor" icon="icons/scenario.svg" default="true"
        extensions="scenario,xmi" class="org.synclab.ui.editor.internal.scenario.ScenarioEditor"/>
    <editor id="org.synclab.ui.editor.java" name="Algorithm Editor" icon="icons/java.svg" default="true"
        extensions="java" class="org.synclab.ui.editor.internal.java.JavaEditor"/>
    <editor id="org.synclab.ui.editor.text" name="Plain Text Editor" icon="icons/scenario.svg"
        class="org.synclab.ui.editor.internal.text.PlainEditor"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.synclab.ui.editor.internal.text.Rescue"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.synclab.ui.editor.problems" name="Problems" icon="icons/problems.svg"
        class="org.synclab.ui.editor.internal.text.ProblemsView"/>
  </extension>

  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.synclab.ui.editor.error"/>
    <type name="org.synclab.ui.editor.warning"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.synclab.ui.editor.error" label="Errors" icon="icons/error.svg"
        presentationLayer="6" colorPreferenceKey="synclab.error.color" colorPreferenceValue="230,70,30"
        textPreferenceKey="synclab.error.text" textPreferenceValue="true"
        textStylePreferenceKey="synclab.error.style" textStylePreferenceValue="PROBLEM_UNDERLINE"
        overviewRulerPreferenceKey="synclab.error.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="synclab.error.ruler" verticalRulerPreferenceValue="true"/>
    <specification annotationType="org.synclab.ui.editor.warning" label="Warnings" icon="icons/warning.svg"
        presentationLayer="5" colorPreferenceKey="synclab.warning.color" colorPreferenceValue="215,160,0"
        textPreferenceKey="synclab.warning.text" textPreferenceValue="true"
        textStylePreferenceKey="synclab.warning.style" textStylePreferenceValue="PROBLEM_UNDERLINE"
        overviewRulerPreferenceKey="synclab.warning.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="synclab.warning.ruler" verticalRulerPreferenceValue="true"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.synclab.ui.editor.editing" name="Editing in SyncLab" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.synclab.ui.editor.toggleComment" name="Toggle Comment"/>
    <command id="org.synclab.ui.editor.format" name="Correct Indentation"/>
    <command id="org.synclab.ui.editor.goToDefinition" name="Go to Definition"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+/" commandId="org.synclab.ui.editor.toggleComment"
        contextId="org.synclab.ui.editor.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <!-- Where the slash is on the 7 key, as on German and Nordic keyboards. -->
    <key sequence="M1+M2+7" commandId="org.synclab.ui.editor.toggleComment"
        contextId="org.synclab.ui.editor.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+I" commandId="org.synclab.ui.editor.format"
        contextId="org.synclab.ui.editor.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F3" commandId="org.synclab.ui.editor.goToDefinition"
        contextId="org.synclab.ui.editor.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.synclab.menu.edit?after=additions">
      <command commandId="org.eclipse.jdt.ui.edit.text.java.correction.assist.proposals" label="Quick Fix" mnemonic="Q"/>
      <command commandId="org.synclab.ui.editor.goToDefinition" mnemonic="D"/>
      <command commandId="org.synclab.ui.editor.format" mnemonic="I"/>
      <command commandId="org.synclab.ui.editor.toggleComment" mnemonic="m"/>
    </menuContribution>
  </extension>
</plugin>
