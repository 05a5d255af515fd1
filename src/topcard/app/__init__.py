"""The app: a host that runs the table inside the browser. `make site` puts it together.

`js` runs in the page, `worker` behind it, and the Python here inside `worker/worker.js`.
"""
