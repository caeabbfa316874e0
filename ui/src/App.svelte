<main><h1>Tellwatch</h1></main>
