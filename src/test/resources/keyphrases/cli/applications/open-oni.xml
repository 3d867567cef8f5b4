<application>
  <schema>
    <field name="id" type="string"/>
    <field name="type" type="string"/>
    <field name="date" type="int"/>
    <field name="note" type="text" stored="false"/>
    <field name="ocr_eng" type="text"/>
    <field name="ocr_ger" type="text"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">ocr_eng</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "/page/$id/", "type": "page", "date": 19010302, "ocr_eng": "$text", "note": "$rare"}
  </document>
  <document phrase="Wohnung">
    {"id": "/page/$id/", "type": "page", "date": 19010303,
     "ocr_ger": "Die Stadt baut Wohnungen. Sie hilft den Familien mit den Wohnungen."}
  </document>
  <query>{"defType": "edismax", "qf": "ocr_eng ocr_ger note", "fq": "date:[19010101 TO 19011231]"}</query>
</application>
