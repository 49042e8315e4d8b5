@import gg.jte.Content
@param String title
@param Content content
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="htmx-config" content='{"includeIndicatorStyles":false,"allowEval":false,"allowScriptTags":false,"historyEnabled":false}'>
  <title>${title} · Repeater</title>
  <link rel="icon" href="/assets/logo.svg">
  <link rel="stylesheet" href="/webjars/tabler__core/dist/css/tabler.min.css">
  <link rel="stylesheet" href="/assets/console.css">
  <script src="/webjars/htmx.org/dist/htmx.min.js" defer></script>
</head>
<body>
${content}
</body>
</html>
