<p:sldLayout {namespaces} type="blank" preserve="1">
  <p:cSld name="Blank">
    <p:spTree>
      {tree_start}
    </p:spTree>
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
