<application>
  <schema>
    <field name="id" type="string"/>
    <field name="all_text_timv" type="text" stored="false" multiValued="true" termVectors="true"/>
    <dynamicField name="*_si" type="string" stored="false"/>
    <dynamicField name="*_ssi" type="string"/>
    <dynamicField name="*_ssm" type="string" indexed="false" multiValued="true"/>
    <dynamicField name="*_ssim" type="string" multiValued="true"/>
    <dynamicField name="*_tesim" type="text" multiValued="true"/>
    <dynamicField name="*_fsm" type="float" indexed="false" multiValued="true"/>
    <dynamicField name="*_lim" type="long" stored="false" multiValued="true"/>
    <copyField source="*_tesim" dest="all_text_timv"/>
    <copyField source="*_ssim" dest="all_text_timv"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestDispatcher handleSelect="true"/>
    <requestHandler name="search" class="solr.SearchHandler" default="true">
      <lst name="defaults">
        <str name="defType">edismax</str>
        <str name="qf">title_tesim^5 all_text_timv</str>
        <str name="fl">*,score</str>
      </lst>
    </requestHandler>
    <updateRequestProcessorChain name="hashed">
      <processor class="solr.processor.SignatureUpdateProcessorFactory">
        <str name="signatureField">hash_ssi</str>
        <str name="fields">id</str>
        <bool name="overwriteDupes">false</bool>
      </processor>
      <processor class="solr.RunUpdateProcessorFactory"/>
    </updateRequestProcessorChain>
    <requestHandler name="/update" class="solr.UpdateRequestHandler">
      <lst name="defaults"><str name="update.chain">hashed</str></lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "has_model_ssim": "GenericWork", "title_tesim": "$title", "description_tesim": "$text"}
  </document>
  <document phrases="posted">
    {"id": "$id", "has_model_ssim": "FileSet", "title_tesim": "0001.pdf", "all_text_timv": "$text $rare"}
  </document>
  <query>{}</query>
</application>
