"""Opening XLSX workbooks and showing their cells, for test sets and for the index alike."""
