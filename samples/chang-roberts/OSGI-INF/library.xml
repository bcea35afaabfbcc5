<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="chang-roberts">
  <implementation class="plugin.election.Library"/>
  <service>
    <provide interface="org.synclab.protocol.AlgorithmLibrary"/>
  </service>
</scr:component>
