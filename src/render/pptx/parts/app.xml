<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">
  <Application>triomino</Application>
  <PresentationFormat>Widescreen</PresentationFormat>
  <Slides>{slides}</Slides>
</Properties>
