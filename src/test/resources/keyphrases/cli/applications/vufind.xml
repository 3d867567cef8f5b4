<application>
  <schema>
    <field name="id" type="string"/>
    <field name="title" type="text"/>
    <field name="title_sort" type="string" stored="false"/>
    <field name="description" type="text"/>
    <field name="contents" type="text" multiValued="true"/>
    <field name="fulltext" type="text" stored="false"/>
    <field name="format" type="string"/>
    <field name="allfields" type="text" stored="false" multiValued="true"/>
    <dynamicField name="*_str" type="string"/>
    <dynamicField name="*_str_mv" type="string" multiValued="true"/>
    <dynamicField name="*_txt_mv" type="text" multiValued="true"/>
    <copyField source="format" dest="allfields"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">allfields</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "title": "$title", "title_sort": "$title", "description": "$lead", "contents": ["$category"],
     "fulltext": "$text", "format": "Book", "allfields": "$title $rare"}
  </document>
  <query>{"defType": "edismax", "qf": "title^5 allfields fulltext"}</query>
  <query>{"sort": "title_sort asc"}</query>
</application>
