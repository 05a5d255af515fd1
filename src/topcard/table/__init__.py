"""The card table: seats, play, lessons and what each page is told. It knows no host.

A host makes a `live.hall.Hall` from its `store.Store`, answers its pages' requests with
`uses.answer`, and gives each page at a table a `live.visit.Visit`.
"""
