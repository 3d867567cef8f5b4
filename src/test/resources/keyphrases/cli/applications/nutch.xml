<application>
  <schema>
    <field name="id" type="string"/>
    <field name="host" type="text" stored="false"/>
    <field name="title" type="text" multiValued="true"/>
    <field name="content" type="text"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">content</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "https://example.org/$id", "host": "$rare", "title": "$title | Daily Example",
     "content": "Daily Example Home About us Contact $text"}
  </document>
  <query>{"defType": "edismax", "qf": "title content host"}</query>
</application>
